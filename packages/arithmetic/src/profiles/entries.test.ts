import { expect, test } from "vitest";
import { parseEntries } from "./entries.ts";

const ANSWER =
  /^([1-9]\d{3})-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01]) ([01]\d|2[0-3]):([0-5]\d):([0-5]\d) (\d+) ([-+x]) (\d+) = (-?\d+) (right|wrong)$/;

/** What the reader of bytes must find in one line, worked out with a pattern. */
function plainly(line) {
  const [, year, month, date, hours, minutes, seconds, first, sign, second, written, mark] =
    ANSWER.exec(line.trim()) ?? [];
  const [left, right, given] = [first, second, written].map(Number);
  const answer = { "+": left + right, "-": left - right, x: left * right }[sign];
  const fits = left > 0 && left < 1e5 && right > 0 && right < (sign === "x" ? 13 : 1e5);
  if (!(fits && answer > 0) || mark !== (given === answer ? "right" : "wrong")) return undefined;
  const [day, time] = [year + month + date, hours + minutes + seconds].map(Number);
  return { day, time, left, operator: sign.replace("x", "*"), right, answer, given };
}

function* withOneEdit(line) {
  for (let at = 0; at <= line.length; at++) {
    const [before, after] = [line.slice(0, at), line.slice(at)];
    if (at > 0) yield before;
    yield before + after.slice(1);
    for (const character of " +-/0123456789:=gtxé") {
      yield before + character + after;
      yield before + character + after.slice(1);
    }
  }
}

test.each([
  "2026-03-03 17:00:04 7 x 8 = 49 wrong",
  "1999-12-31 23:59:59 30501 - 11700 = 18801 right",
  "2026-10-20 09:10:50 12 + 30 = -4 wrong",
])("every small edit of %s is read as a plain pattern reads it", (line) => {
  for (const edited of withOneEdit(line)) {
    const entries = parseEntries(new TextEncoder().encode(edited), 0);
    expect(entries.value?.attempts[0], edited).toEqual(plainly(edited));
  }
});
