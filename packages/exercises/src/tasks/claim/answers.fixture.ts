const RIGHT = `function claim(insurance) {
  const policy = prompt("Policy: ");
  if (!(policy in insurance)) return console.log("Invalid policy type");
  const amount = Number(prompt("Amount: "));
  if (amount <= 0) return console.log("Invalid claim amount");
  insurance[policy].push(amount);
  console.log("Successful policy claim");
}`;

export const right = [RIGHT];

export const slips = {
  "the amount is kept as text": [RIGHT.replace("Number", ""), { advice: /still text/ }],
  "it goes on after a bad policy": [RIGHT.replace("return", ""), { expected: /without asking/ }],
  "0 is accepted": [RIGHT.replace("<=", "<"), { expected: '"Invalid claim amount"' }],
};

export const python = `def claim(insurance):
    claims = insurance.get(input())
    if claims is None:
        print("INVALID POLICY TYPE")
    elif (amount := float(input())) > 0:
        claims.append(amount)
        print("Successful policy claim!")
    else:
        print("Invalid claim amount")`;
