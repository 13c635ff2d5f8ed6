const keeping = (update) => `function scoreGuesses(answers) {
  let white = 0, black = 0;
  return answers.map((pins) => {
    const points = Math.max(0, pins.white - white) + 5 * Math.max(0, pins.black - black);
    ${update};
    return points;
  });
}`;

export const right = [
  keeping("white = Math.max(white, pins.white); black = Math.max(black, pins.black)"),
  `function scoreGuesses(answers) {
    const best = (turns, pin) => Math.max(0, ...answers.slice(0, turns).map((pins) => pins[pin]));
    const worth = (turns) => best(turns, "white") + 5 * best(turns, "black");
    return answers.map((_, turn) => worth(turn + 1) - worth(turn));
  }`,
];

export const slips = {
  "the last guess taken for the record": [
    keeping("({ white, black } = pins)"),
    { expected: "[2, 0, 0]", got: "[2, 0, 2]", advice: /best so far/ },
  ],
  "one record for both colours": [
    keeping("if (points > 0) ({ white, black } = pins)"),
    { expected: "[2, 5, 0]", got: "[2, 5, 2]" },
  ],
};
