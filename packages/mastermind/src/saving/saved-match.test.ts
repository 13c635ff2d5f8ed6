import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryFile, runMastermind, scriptedTerminal } from "../index.ts";
import {
  parseMatchFile,
  parseSavedMatch,
  replay,
  resultsText,
  withMove,
  writeMatchFile,
} from "./saved-match.ts";

/** As the first release wrote it. */
const KEPT_FILE = `{"format":"reckoner-mastermind","version":1,"players":[{"name":"Ann"},{"name":"Good bot","bot":"good"}],"variant":"house","pegs":"","colours":"","rotate":true,"code":"YBRP","seed":"42","moves":["BORY","YBOG","YBRP","next-game","RRGB"]}\n`;
const saved = parseMatchFile(KEPT_FILE).value;

test("a match saved by the first release opens where it stopped", () => {
  expect(replay(saved)).toMatchObject({ gamesWon: [1, 0], game: { number: 2, seat: 0 } });
  expect(writeMatchFile(saved)).toBe(KEPT_FILE);
});

test("the report is the console game's results file", async () => {
  const file = memoryFile();
  const terminal = scriptedTerminal([
    "2",
    "Ann",
    "Good bot",
    "BORY",
    "YBOG",
    "YBRP",
    "y",
    "RRGB",
    "quit",
  ]);
  await runMastermind(terminal, file, { code: "YBRP", seed: 42, rotate: true });
  expect(resultsText(withMove(saved, saved, { kind: "give-up" }))).toBe(file.text());
});

test("a move made on a stale view is left out", () => {
  const latest = withMove(saved, saved, { kind: "guess", guess: "RGBY" });
  expect(latest.moves.at(-1)).toBe("RGBY");
  expect(withMove(latest, saved, { kind: "give-up" })).toBe(latest);
});

test.each([
  ["Game 1: Ann broke the code", "not-saved-match"],
  [KEPT_FILE.replace('"version":1', '"version":2'), "too-new"],
  [KEPT_FILE.replace("next-game", "RGBY"), "damaged-match"],
])("file %# is refused", (text, code) => {
  expect(parseMatchFile(text).problem.code).toBe(code);
});

test("anything in any field gives a match that plays, or a reason", () => {
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.shuffledSubarray(saved.moves));
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(saved)), junk, (field, value) => {
      const parsed = parseSavedMatch({ ...saved, [field]: value });
      if (parsed.ok) expect(resultsText(parsed.value)).toContain("Most games won");
      else expect(parsed.problem.code).toBe("damaged-match");
    }),
    { numRuns: 300 },
  );
});
