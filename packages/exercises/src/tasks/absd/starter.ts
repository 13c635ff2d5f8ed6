type Profile = "citizen" | "pr" | "foreigner";

export function calculateAbsd(price: number, profile: Profile, owned: number): number {
  // Right for a citizen's first home. What about the rest?
  return 0;
}
