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
  "the records raised before scoring": [
    "const scoreGuesses = (answers) => answers.map(({ white }) => white - Math.max(0, white));",
    { got: "[0]", advice: /rise before the guess is scored/ },
  ],
  "the last guess taken for the record": [
    keeping("({ white, black } = pins)"),
    { expected: "[2, 0, 0]", got: "[2, 0, 1]", advice: /best so far/ },
  ],
  "one record for both colours": [
    keeping("if (points > 0) ({ white, black } = pins)"),
    { expected: "[2, 5, 0]", got: "[2, 5, 2]" },
  ],
};

export const python = `def score_guesses(answers):
    white = black = 0
    points = []
    for pins in answers:
        points.append(max(0, pins["white"] - white) + 5 * max(0, pins["black"] - black))
        white, black = max(white, pins["white"]), max(black, pins["black"])
    return points`;
