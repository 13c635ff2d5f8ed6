export function claim(insurance: Record<string, number[]>): void {
  const policy = prompt("Enter policy type: ");
  console.log("Invalid policy type");
}
