// A spreadsheet runs a CSV cell that starts like a formula. An apostrophe in front keeps it text.

/** Earlier apostrophes are looked past, so that text that has its own also reads back unchanged. */
const LIKE_A_FORMULA = /^'*[=+\-@\t\r]/;
const HARMLESS = /^'*(?:-|[+-][.,]?\d[\d.,]*(?:e[+-]?\d+)?)$/i;

export function guard(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

export function unguard(text: string): string {
  return text.startsWith("'") && needsGuard(text) ? text.slice(1) : text;
}

function needsGuard(text: string): boolean {
  return LIKE_A_FORMULA.test(text) && !HARMLESS.test(text);
}
