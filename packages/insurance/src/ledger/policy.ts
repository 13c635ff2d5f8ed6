import { accept, formatCount, plainTyping, printable, quote, refuse } from "@reckoner/values";
import type { Checked } from "../problems.ts";

const LONGEST_POLICY = 64;
const MOST_NAMED = 24;

// Anything past Latin-1's symbols counts as a letter: Unicode classes would slow every start.
const POLICY_NAME = /^[A-Z\d\u00c0-\ufffc][\w\u00c0-\ufffc&+\-./,:'()%]*(?<![,:])$/;

/** A policy's name as it is stored: `motor fleet` is `MOTOR_FLEET`. */
export function parsePolicy(text: string): Checked<string> {
  const place = { field: "policy" };
  const name = plainTyping(text).toUpperCase().normalize().replaceAll(" ", "_");
  if (name === "") return refuse("empty", "Please enter a policy, such as A.", place);
  if (name.length > LONGEST_POLICY) {
    const message = `${quote(text)} is too long for a policy. Use at most ${LONGEST_POLICY} characters.`;
    return refuse("too-long", message, place);
  }
  if (!POLICY_NAME.test(name) || printable(name) !== name) {
    const message = `${quote(text)} is not a policy name. Use letters and digits, as in A or FLEET_2.`;
    return refuse("not-policy", message, place);
  }
  return accept(name);
}

/** `"A, B, C"`, cut short if there are very many. */
export function namePolicies(policies: readonly string[]): string {
  const named = policies.slice(0, MOST_NAMED).join(", ");
  const more = policies.length - MOST_NAMED;
  return more > 0 ? `${named} and ${formatCount(more)} more` : named;
}
