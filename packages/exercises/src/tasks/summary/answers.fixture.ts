const totalling = (above, inside) => `function summary(insurance) {
  ${above}
  for (const policy in insurance) {
    ${inside}
    for (const amount of insurance[policy]) total += amount;
    console.log(policy + ": $" + total);
  }
}`;

export const right = [totalling("", "let total = 0;")];

export const slips = {
  "one total for all": [
    totalling("let total = 0;", ""),
    { expected: /B and its total, 250.00/, got: "B: $350" },
  ],
};

export const python = `def summary(insurance):
    for policy, amounts in insurance.items():
        print(f"{policy:^6}{sum(amounts):>15,.2f}{len(amounts):>5}")`;
