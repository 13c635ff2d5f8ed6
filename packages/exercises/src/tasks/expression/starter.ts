type Operator = "+" | "-" | "*";

export function getExpression(level: number, operator: Operator): [string, number] {
  const left = getRandomNumber(1, 9);
  const right = getRandomNumber(1, 9);
  return [`${left} + ${right} = `, left + right];
}

/** Ready for you to use: one whole number from min to max. */
function getRandomNumber(min: number, max: number): number {
  return min + Math.floor(Math.random() * (max - min + 1));
}
