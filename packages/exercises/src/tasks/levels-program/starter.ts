const highest = Number(prompt("Highest level: "));

const left = 1 + Math.floor(Math.random() * 9);
const right = 1 + Math.floor(Math.random() * 9);
const answer = Number(prompt(`${left} + ${right} = `));
if (answer === left + right) {
  console.log("Correct!");
}
