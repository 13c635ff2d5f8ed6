import { PRINTED_SIGNS } from "@reckoner/arithmetic/text";

/** The package writes sums for a terminal. This gives them their proper signs. */
export function typeset(text: string): string {
  return text
    .replace(/(\d) x (?=\d)/g, `$1 ${PRINTED_SIGNS["*"]} `)
    .replace(/(\d) - (?=\d)/g, `$1 ${PRINTED_SIGNS["-"]} `);
}
