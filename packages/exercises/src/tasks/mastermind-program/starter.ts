import { appendFileSync } from "node:fs";

const count = Number(prompt("Number of players: "));
const names: string[] = [];
for (let seat = 0; seat < count; seat++) {
  names.push(prompt("Name: "));
}

const guess = prompt(`${names[0]}, your guess: `);
