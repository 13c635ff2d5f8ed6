const solution = (body) => `function getRandomAverage(min, max, count) {
  const draw = () => min + Math.floor(Math.random() * (max - min + 1));
  ${body}
}`;

export const right = [
  solution("let total = 0; for (let n = 0; n < count; n++) total += draw(); return total / count;"),
  solution("return Array.from({ length: count }, draw).reduce((mean, x) => mean + x / count, 0);"),
];

export const slips = {
  "one draw too many": [
    solution("let sum = 0; for (let n = 0; n <= count; n++) sum += draw(); return sum / count;"),
    { call: "getRandomAverage(5, 5, 1)", expected: "5", got: "10" },
  ],
  "one number used again and again": [
    solution("return (draw() * count) / count;"),
    { advice: /new number each time/ },
  ],
  "the average rounded": [
    right[0].replace("total / count", "Math.round(total / count)"),
    { advice: /Do not round/ },
  ],
  "the midpoint, with no draws": [solution("return (min + max) / 2;"), { got: "3.5" }],
};

export const python = `import random
def get_random_average(low, high, count):
    return sum(random.randint(low, high) for _ in range(count)) / count`;
