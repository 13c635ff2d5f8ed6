export function summary(insurance: Record<string, number[]>): void {
  console.log("Summary of Policies A, B, C");
}
