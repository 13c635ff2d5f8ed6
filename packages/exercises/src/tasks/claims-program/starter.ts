import { appendFileSync } from "node:fs";

const insurance: Record<string, number[]> = { A: [], B: [], C: [] };

console.log("1. Make A Claim  2. Get Summary  0. Exit");
const option = prompt("Enter option: ");
