import { startSavedMatch } from "@reckoner/mastermind";
import { expect, test } from "vitest";
import { withMove } from "./stored-match.ts";

test("a move made on a stale view is left out", () => {
  const seen = startSavedMatch({ players: [{ name: "Ann" }], code: "YBRP" });
  const latest = withMove(seen, seen, { kind: "guess", guess: "RGBY" });
  expect(latest.moves).toEqual(["RGBY"]);
  expect(withMove(latest, seen, { kind: "give-up" })).toBe(latest);
});
