const solution = (body) => `function getRandomNumber(min: number, max: number) { ${body} }`;

export const right = [
  solution("return min + Math.floor(Math.random() * (max - min + 1));"),
  `const getRandomNumber = (low, high) => {
    const all: number[] = [];
    for (let n = high; n >= low; n--) all.push(n);
    return all[Math.trunc(Math.random() * all.length)];
  };`,
];

export const slips = {
  "max is never drawn": [
    solution("return min + Math.floor(Math.random() * (max - min));"),
    {
      call: "getRandomNumber(1, 6)",
      expected: /^the result 6 to come up about/,
      got: "It never came up.",
      advice: /one more number/,
    },
  ],
  "rounding halves the chance of each end": [
    solution("return min + Math.round(Math.random() * (max - min));"),
    {
      call: "getRandomNumber(1, 6)",
      expected: /^the result [16] to/,
      got: /^It came up 1,\d+ times/,
      advice: /half a share/,
    },
  ],
  "min is taken to be 1": [
    solution("return 1 + Math.floor(Math.random() * max);"),
    { call: "getRandomNumber(7, 7)", expected: "a whole number from 7 to 7" },
  ],
};

export const python = `from random import randint as getRandomNumber`;
