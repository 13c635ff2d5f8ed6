/** An error's own words, and what to look for. `$1` is filled in from the pattern. */
export type Explanations = readonly (readonly [RegExp, string])[];

export function explanationOf(message: string, explanations: Explanations): string | undefined {
  const [pattern, advice = ""] = explanations.find(([each]) => each.test(message)) ?? [];
  return pattern && advice.replace("$1", () => pattern.exec(message)?.[1] ?? "");
}

/** Code with its comments and strings blanked out. Every line stays where it was. */
export function withoutProse(code: string, prose: RegExp): string {
  return code.replace(prose, (text) => text.replace(/[^\n]/g, " "));
}

export function lineAt(code: string, index: number): number {
  return code.slice(0, index).split("\n").length;
}
