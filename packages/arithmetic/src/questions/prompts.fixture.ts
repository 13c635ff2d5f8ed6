/** The sum in a prompt, worked out apart from the code under test. */
export function readPrompt(prompt) {
  const [, left, sign, right] = /(\d+) ([-+x]) (\d+) = $/.exec(prompt);
  const [first, second] = [BigInt(left), BigInt(right)];
  const answer = { "+": first + second, "-": first - second, x: first * second }[sign];
  return { left: Number(left), sign, right: Number(right), answer: Number(answer) };
}

/** A script in which `true` is the right answer, `false` is one too many, and text is typed as is. */
export function playing(moves) {
  const rest = [...moves];
  return (prompt) => {
    const move = rest.shift();
    if (typeof move !== "boolean") return move;
    return String(readPrompt(prompt).answer + (move ? 0 : 1));
  };
}
