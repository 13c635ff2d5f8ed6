import { expect, test } from "vitest";
import { STORED_ROLLS, withRoll } from "./stored-rolls.ts";

test("a session takes no more rolls than were planned, and opens as it was kept", () => {
  const session = [1, 2, 3].reduce(withRoll, { dice: "d6", planned: 2, rolls: [] });
  expect(STORED_ROLLS.parse(session).value).toEqual({ dice: "d6", planned: 2, rolls: [1, 2] });
});

test.each([7, {}, { dice: "d6", planned: 0, rolls: [] }, { dice: "d6", planned: 9, rolls: [7] }])(
  "%j is not a session",
  (data) => expect(STORED_ROLLS.parse(data).ok).toBe(false),
);
