const count = Number(prompt("Number of players: "));
const players = ["A", "B"];

for (const player of players) {
  const answer = Number(prompt(`Player ${player}: 3 + 4 = `));
}

console.log(`Player ${players[0]} is the winner!`);
