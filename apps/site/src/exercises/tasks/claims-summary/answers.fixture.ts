const summing = (sum) => `function summarise(insurance) {
  const line = (amounts) => ({ total: ${sum}, claims: amounts.length });
  const policies = Object.entries(insurance).map(([policy, all]) => ({ policy, ...line(all) }));
  return { policies, ...line(Object.values(insurance).flat()) };
}`;

export const right = [
  summing("amounts.reduce((cents, amount) => cents + Math.round(amount * 100), 0) / 100"),
  `function summarise(insurance) {
    const summary = { claims: 0, total: 0, policies: [] };
    for (const policy of "ABC") {
      let total = 0;
      for (const amount of insurance[policy]) total = Number((total + amount).toFixed(2));
      summary.policies.push({ policy, claims: insurance[policy].length, total });
      summary.claims += insurance[policy].length;
      summary.total = Number((summary.total + total).toFixed(2));
    }
    return summary;
  }`,
];

export const slips = {
  "dollars added as binary fractions": [
    summing("amounts.reduce((sum, amount) => sum + amount, 0)"),
    { call: "summarise({ A: [0.1, 0.2], B: [], C: [] })", got: /0\.30000000000000004/ },
  ],
  "no start for an empty sum": [
    summing("amounts.reduce((sum, amount) => sum + amount)"),
    { call: "summarise({ A: [], B: [7], C: [] })", message: /empty array/ },
  ],
};
