import type { LanguageId } from "./languages/language.ts";

/** A few lines to read and predict. What they print is found by running them. */
export interface Piece {
  readonly id: string;
  readonly title: string;
  /** Shown afterwards. Backticks mark code. */
  readonly lesson: string;
  readonly code: Readonly<Record<LanguageId, string>>;
}

export const PIECES: readonly Piece[] = [
  {
    id: "counting",
    title: "Counting up",
    lesson:
      "The test comes before each time round, so the last number printed is not the one that ends the loop.",
    code: {
      python: `level = 1
while level <= 3:
    print(level)
    level = level + 1
`,
      typescript: `let level = 1;
while (level <= 3) {
  console.log(level);
  level = level + 1;
}
`,
    },
  },
  {
    id: "choosing",
    title: "One branch only",
    lesson:
      "Only the first branch whose test is true runs, though a later test may be true as well.",
    code: {
      python: `owned = 2
if owned == 0:
    print("first")
elif owned >= 1:
    print("second")
elif owned >= 2:
    print("third")
print("done")
`,
      typescript: `const owned = 2;
if (owned === 0) {
  console.log("first");
} else if (owned >= 1) {
  console.log("second");
} else if (owned >= 2) {
  console.log("third");
}
console.log("done");
`,
    },
  },
  {
    id: "two-ifs",
    title: "Two separate tests",
    lesson: "Each `if` is tested by itself, and sees what the one before it changed.",
    code: {
      python: `score = 4
if score < 5:
    score = score + 5
if score > 5:
    score = score * 2
print(score)
`,
      typescript: `let score = 4;
if (score < 5) {
  score = score + 5;
}
if (score > 5) {
  score = score * 2;
}
console.log(score);
`,
    },
  },
  {
    id: "never",
    title: "A loop that may not start",
    lesson: "If the test is false the first time, the lines inside never run at all.",
    code: {
      python: `count = 0
while count > 0:
    print("drawing")
    count = count - 1
print(count)
`,
      typescript: `let count = 0;
while (count > 0) {
  console.log("drawing");
  count = count - 1;
}
console.log(count);
`,
    },
  },
  {
    id: "total",
    title: "A running total",
    lesson:
      "The test is made only at the top. The total passes 5 in the middle of the loop, which carries on to the bottom.",
    code: {
      python: `total = 0
claim = 1
while total < 5:
    total = total + claim
    claim = claim + 1
print(total)
print(claim)
`,
      typescript: `let total = 0;
let claim = 1;
while (total < 5) {
  total = total + claim;
  claim = claim + 1;
}
console.log(total);
console.log(claim);
`,
    },
  },
  {
    id: "repeat",
    title: "Playing a level again",
    lesson: 'No line says "repeat". A level comes round again whenever `level` did not change.',
    code: {
      python: `level = 1
tries = 0
while level <= 2:
    tries = tries + 1
    print(level)
    if tries != 1:
        level = level + 1
`,
      typescript: `let level = 1;
let tries = 0;
while (level <= 2) {
  tries = tries + 1;
  console.log(level);
  if (tries !== 1) {
    level = level + 1;
  }
}
`,
    },
  },
  {
    id: "record",
    title: "Beating a record",
    lesson: "The `if` compares with the best so far, not with the number before.",
    code: {
      python: `pins = [1, 3, 2, 3, 4]
best = 0
turn = 0
while turn < 5:
    if pins[turn] > best:
        best = pins[turn]
        print(best)
    turn = turn + 1
`,
      typescript: `const pins = [1, 3, 2, 3, 4];
let best = 0;
let turn = 0;
while (turn < 5) {
  if (pins[turn] > best) {
    best = pins[turn];
    console.log(best);
  }
  turn = turn + 1;
}
`,
    },
  },
  {
    id: "break",
    title: "Leaving in the middle",
    lesson: "`break` leaves at once, so the lines beneath it miss the last time round.",
    code: {
      python: `players = 8
while True:
    players = players - 3
    if players < 2:
        break
    print(players)
print("over")
`,
      typescript: `let players = 8;
while (true) {
  players = players - 3;
  if (players < 2) {
    break;
  }
  console.log(players);
}
console.log("over");
`,
    },
  },
];
