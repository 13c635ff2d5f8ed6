const solution = (body) => `function roundOutcome(players, marks) { ${body} }`;
const SORTED = `const remaining = [], eliminated = [];
  players.forEach((name, at) => (marks[at] ? remaining : eliminated).push(name));
  const winner = remaining.length === 1 ? remaining[0] : undefined;`;

export const right = [
  solution(`${SORTED}
    if (remaining.length === 0) return { remaining: players, eliminated: [], repeats: true };
    return { winner, repeats: false, remaining, eliminated };`),
  solution(`const repeats = !marks.includes(true), eliminated = [];
    for (let at = players.length - 1; at >= 0 && !repeats; at--) {
      if (!marks[at]) eliminated.unshift(...players.splice(at, 1));
    }
    return { remaining: players, eliminated, repeats, ...(players[1] ? {} : { winner: players[0] }) };`),
];

export const slips = {
  "everyone goes out together": [
    solution(`${SORTED} return { remaining, eliminated, winner, repeats: !remaining.length };`),
    { call: 'roundOutcome(["A", "B"], [false, false])', advice: /nobody is out/ },
  ],
};

export const python = `def round_outcome(players, marks):
    right = [name for name, mark in zip(players, marks) if mark] or players
    out = [name for name in players if name not in right]
    return dict(remaining=right, eliminated=out, repeats=not any(marks), winner=None if right[1:] else right[0])`;
