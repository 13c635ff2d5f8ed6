const rounding = (body) => `function checkRandomness(min, max, count, precision) {
  const scale = 10 ** precision;
  const round = (top, bottom) => { ${body} };
  let total = 0;
  for (let n = 0; n < count; n++) total += min + Math.floor(Math.random() * (max - min + 1));
  const [average, midpoint] = [round(total, count), round(min + max, 2)];
  return { average, midpoint, same: average === midpoint };
}`;

export const right = [
  rounding("return (Math.sign(top) * Math.round((Math.abs(top) * scale) / bottom)) / scale;"),
  rounding(`const units = BigInt(2 * top * scale + Math.sign(top) * bottom) / BigInt(2 * bottom);
    return Number(units + "e-" + precision);`),
];

export const slips = {
  "negative halves rounded up": [
    rounding("return Math.round((top * scale) / bottom) / scale;"),
    { solved: true, call: "checkRandomness(-3, -2, 3, 0)", expected: "a midpoint of -3" },
  ],
  "toFixed on a half that binary cannot hold": [
    rounding("return Number((top / bottom).toFixed(precision));"),
    { solved: true, call: "checkRandomness(0, 1, 40, 2)" },
  ],
  "the fraction scaled after it is inexact": [
    rounding("return (Math.sign(top) * Math.round(Math.abs(top / bottom) * scale)) / scale;"),
    { solved: true, expected: "an average of 0.58, from 23/40" },
  ],
};

export const python = `import random
def check_randomness(low, high, count, precision):
    def exact(top, bottom):
        size = (2 * abs(top) * 10 ** precision + bottom) // (2 * bottom) / 10 ** precision
        return -size if top < 0 else size
    average, middle = exact(sum(random.randint(low, high) for _ in range(count)), count), exact(low + high, 2)
    verdict = "the same as" if average == middle else "different from"
    print(f"Average of {count} random numbers, {average} is {verdict} average of {low} and {high}, {middle}")
check_randomness(*map(int, input().split()))`;
