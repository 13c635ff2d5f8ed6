const EDGES = "[0, 180e3, 360e3, 1e6, 1.5e6, 3e6]";
const solution = (body) => `function calculateBsd(price) { ${body} }`;
const inBands = (round) =>
  solution(`let left = price, cents = 0, percent = 1;
    for (const size of [180e3, 180e3, 640e3, 500e3, 1500e3, Infinity]) {
      cents += Math.min(left, size) * percent++;
      left = Math.max(0, left - size);
    }
    return Math.${round}(cents / 100);`);

export const right = [
  inBands("floor"),
  solution(
    `return Math.trunc(${EDGES}.reduce((sum, at) => sum + Math.max(0, price - at), 0) / 100);`,
  ),
];

export const slips = {
  "the top rate on the whole price": [
    solution(`return Math.floor((price * ${EDGES}.filter((at) => price > at).length) / 100);`),
    { call: "calculateBsd(200000)", expected: "2200", got: "4000", advice: /whole price/ },
  ],
  "rounding to the nearest dollar": [
    inBands("round"),
    { solved: true, call: "calculateBsd(1099)", expected: "10", got: "11", advice: /Round down/ },
  ],
};

export const python = `def calculateBsd(price):
    return sum(max(0, price - edge) for edge in (0, 180_000, 360_000, 1_000_000)) // 100`;
