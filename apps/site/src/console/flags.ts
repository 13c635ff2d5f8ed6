import { failure, type Result } from "@reckoner/values";
import type { Flag } from "./catalogue.ts";

/** The text of each flag's field. */
export type FlagTexts = Readonly<Record<string, string>>;

/** A flag's value, or nothing if its field is empty. A refusal is shown beside the field. */
export function readFlag<Value>(
  texts: FlagTexts,
  name: string,
  parse: (text: string) => Result<Value>,
): Value | undefined {
  const text = texts[name]?.trim();
  if (!text) return undefined;
  const parsed = parse(text);
  if (parsed.ok) return parsed.value;
  throw failure({ ...parsed.problem, field: name });
}

export function isOn(texts: FlagTexts, name: string): boolean {
  return texts[name] === "on";
}

/** A list's items are parted by commas or spaces. On the command line the flag is repeated. */
export function itemsOf(text: string): string[] {
  return text.split(/[\s,]+/).filter((item) => item !== "");
}

/** The flags as they would be typed after the command. */
export function flagWords(flags: readonly Flag[], texts: FlagTexts): string[] {
  return flags.flatMap(({ name, kind }) => {
    if (kind === "switch") return isOn(texts, name) ? [`--${name}`] : [];
    const text = texts[name]?.trim() ?? "";
    const values = kind === "list" ? itemsOf(text) : [text].filter(Boolean);
    return values.flatMap((value) => [`--${name}`, value]);
  });
}
