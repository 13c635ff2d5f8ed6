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
    {
      solved: true,
      call: "summarise({ A: [0.1, 0.2], B: [], C: [] })",
      got: /0\.30000000000000004/,
    },
  ],
  "no start for an empty sum": [
    summing("amounts.reduce((sum, amount) => sum + amount)"),
    { call: "summarise({ A: [], B: [7], C: [] })", message: /empty array/ },
  ],
};

export const python = `from decimal import Decimal
def summarise(insurance):
    def line(amounts):
        return {"total": sum(Decimal(str(each)) for each in amounts), "claims": len(amounts)}
    policies = [{"policy": policy, **line(amounts)} for policy, amounts in insurance.items()]
    return {"policies": policies, **line(sum(insurance.values(), []))}`;
