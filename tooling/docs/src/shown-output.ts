import type { Fault } from "./page.ts";

/** Exact but for spaces at the ends of lines. `…` is any lines, or inside a line any text. */
export function showsLines(shown: string, printed: string): boolean {
  const pattern = linesOf(shown).map((line) =>
    line.trim() === "…" ? "(?:.*\\n)*?" : `${line.split("…").map(literally).join(".*")}\\n`,
  );
  const lines = linesOf(printed).map((line) => `${line}\n`);
  return new RegExp(`^${pattern.join("")}$`).test(lines.join(""));
}

/** As `showsLines`, but white space does not count. */
export function showsValue(shown: string, printed: string): boolean {
  return showsLines(shown.replace(/\s/g, ""), printed.replace(/\s/g, ""));
}

export function mismatch(line: number, shown: string, printed: string): Fault {
  return {
    line,
    message: `The page shows:\n${shown.trimEnd()}\nbut it prints:\n${printed.trimEnd()}`,
  };
}

function linesOf(text: string): string[] {
  const trimmed = text.trimEnd();
  return trimmed === "" ? [] : trimmed.split("\n").map((line) => line.trimEnd());
}

function literally(text: string): string {
  return text.replace(/\W/g, "\\$&");
}
