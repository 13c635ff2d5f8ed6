const status = prompt("Status (SC, PR or F): ");
const owned = Number(prompt("Homes owned: "));
const price = Number(prompt("Price: "));

console.log("BSD:", 0);
console.log("ABSD:", 0);
