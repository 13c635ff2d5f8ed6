const countingWhite = (white) => `function pinsFor(code, guess) {
  const black = [...code].filter((colour, at) => guess[at] === colour).length;
  return { black, white: ${white} };
}`;

export const right = [
  countingWhite("[...code].filter((colour) => guess.includes(colour)).length - black"),
  `function pinsFor(code, guess) {
    const pins = { white: 0, black: 0 }, hidden = [], tried = [];
    for (let at = 0; at < 4; at++) {
      if (code[at] === guess[at]) pins.black++;
      else hidden.push(code[at]), tried.push(guess[at]);
    }
    for (const colour of tried) {
      if (hidden.includes(colour)) pins.white += hidden.splice(hidden.indexOf(colour), 1).length;
    }
    return pins;
  }`,
];

export const slips = {
  "a repeated colour counted twice": [
    countingWhite("[...guess].filter((colour) => code.includes(colour)).length - black"),
    {
      call: 'pinsFor("RGBY", "ORRO")',
      expected: "{ white: 1, black: 0 }",
      got: "{ black: 0, white: 2 }",
      advice: /only one pin/,
    },
  ],
  "a black pin counted as white too": [
    countingWhite("[...code].filter((colour) => guess.includes(colour)).length"),
    { call: 'pinsFor("RGBY", "ROPO")' },
  ],
};

export const python = `from collections import namedtuple
Pins = namedtuple("Pins", "white black")
def pins_for(code, guess):
    black = sum(a == b for a, b in zip(code, guess))
    return Pins(len(set(code) & set(guess)) - black, black)`;
