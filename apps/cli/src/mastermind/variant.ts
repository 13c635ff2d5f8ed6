import { parseVariant, type Variant, type VariantName } from "@reckoner/mastermind";
import { quote, type Result } from "@reckoner/values";
import { orUsageError, usageError } from "../shell/errors.ts";

export type VariantFlags = {
  variant: VariantName;
  pegs?: number;
  colours?: number;
  colors?: number;
};

const VARIANT_FAULTS = ["wrong-length", "wrong-colour", "repeated-colour"];

export function variantFrom({ variant, pegs, colours, colors }: VariantFlags): Variant {
  return orUsageError(parseVariant(variant, { pegs, colours: colours ?? colors }));
}

/** Reads a code, a guess or a clue. One that is refused may be meant for another variant. */
export function argumentFrom<Value>(
  kind: "code" | "guess" | "clue",
  text: string,
  parse: (text: string, variant: Variant) => Result<Value>,
  variant: Variant,
): Value {
  const parsed = parse(text, variant);
  if (parsed.ok) return parsed.value;
  const { code, message } = parsed.problem;
  const hint = VARIANT_FAULTS.includes(code) ? " For another kind of game, use --variant." : "";
  throw usageError(`Cannot use the ${kind} ${quote(text)}. ${message}${hint}`);
}
