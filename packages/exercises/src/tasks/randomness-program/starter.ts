const [low, high] = prompt("Minimum and maximum: ").split(" ").map(Number);
const precision = Number(prompt("Precision: "));
const count = Number(prompt("Count: "));
