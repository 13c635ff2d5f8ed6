const subtracting = (body) => `function getExpression(level, operator) {
  const draw = (min, max) => min + Math.floor(Math.random() * (max - min + 1));
  const [min, max] = [10 ** (level - 1), 10 ** level - 1];
  let [a, b] = [draw(min, max), draw(min, max)];
  if (operator === "+") return [a + " + " + b + " = ", a + b];
  if (operator === "-") { ${body}; return [a + " - " + b + " = ", a - b]; }
  [a, b] = [draw(Math.max(min, 2), max), draw(2, 9)];
  return [a + " x " + b + " = ", a * b];
}`;

export const right = [
  subtracting("while (b >= a) [a, b] = [draw(min, max), draw(min, max)]"),
  subtracting("b = draw(min, max - 1); if (b >= a) [a, b] = [b + 1, a]"),
];

export const slips = {
  "a second operand equal to the first": [
    subtracting("if (b > a) [a, b] = [b, a]"),
    {
      call: 'getExpression(1, "-")',
      expected: "a second number less than the first",
      got: /^\["(\d) - \1 = ", 0\]$/,
    },
  ],
  "the second drawn from below the first": [
    subtracting("a = draw(min + 1, max); b = draw(min, a - 1)"),
    {
      call: 'getExpression(1, "-")',
      solved: true,
      expected: /the pair 2 and 1/,
      advice: /both numbers/,
    },
  ],
  "10 is never multiplied": [
    right[0].replace("Math.max(min, 2)", "min + 1"),
    { call: 'getExpression(2, "*")', expected: /a first number of 10 to come up/ },
  ],
  "no space at the end": [
    right[0].replaceAll('" = "', '" ="'),
    { solved: true, advice: /space after the `=`/ },
  ],
};

export const python = `import random
def get_expression(level, operator):
    while True:
        a, b = (random.randrange(10 ** (level - 1), 10 ** level) for _ in "ab")
        if operator == "*":
            b = random.randint(2, 9)
        if operator == "+" or (operator == "-" and b < a) or (operator == "*" and a > 1):
            return f"{a} {operator} {b} = ".replace("*", "x"), {"+": a + b, "-": a - b, "*": a * b}[operator]`;
