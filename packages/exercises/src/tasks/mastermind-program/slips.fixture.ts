/** Each is the answer that it is made in, what is changed to what, and the reason to give. */
export const slips = {
  "a colour is never used": [
    "1.ts",
    "Math.random() * 6",
    "Math.random() * 5",
    /No P in twelve codes/s,
  ],
  "a repeated colour counted twice": [
    "1.py",
    "colour in guess for colour in code",
    "colour in code for colour in guess",
    /No such code gives/s,
  ],
  "a code that repeats a colour": [
    "1.ts",
    "if (!code.includes(colour)) code",
    "code",
    /No such code gives/s,
  ],
  "every pin scores": [
    "1.py",
    "max(0, white - most_white) + 5 * max(0, black - most_black)",
    "white + 5 * black",
    /Ann's score/s,
  ],
  "whoever breaks the code wins": [
    "1.py",
    "return best(names, scores)",
    "return [names[seat]]",
    /"winner" and .* highest score/s,
  ],
  "only the first of a tie wins": [
    "1.py",
    "return best(names, scores)",
    "return best(names, scores)[:1]",
    /"winner" and \w+ and \w+, for/s,
  ],
  "scores carry over to the next game": [
    "1.ts",
    "const scores = names.map(() => 0);",
    "var scores = scores ?? names.map(() => 0);",
    /score, for .*: 0 before/s,
  ],
  "the file is written afresh": ["1.py", '"a"', '"w"', /each game's "winner" line/s],
  "a dictionary": [
    "1.py",
    "won = [0] * len(names)",
    "won = [0] * len(names)\nseats = {name: 0 for name in names}",
    /no dictionary.*Line 34/s,
  ],
};
