export function getPlayers(): string[] {
  const count = Number(prompt("Enter number of players: "));
  return ["A", "B"];
}
