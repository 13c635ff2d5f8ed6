import { scriptedTerminal } from "@reckoner/io";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expressionOf } from "../questions/question.ts";
import { runLevels } from "./dialogue.ts";
import { startLevels, stepLevels } from "./game.ts";

test("the page's game asks what the dialogue asks, and ends when it ends", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 5 }),
      fc.array(fc.boolean()),
      fc.nat(),
      async (highest, marks, seed) => {
        let game = startLevels(highest, seed);
        const rest = [...marks];
        const terminal = scriptedTerminal((prompt) => {
          if (prompt.startsWith("Enter")) return String(highest);
          const [question, answer] = expressionOf(game.questions[game.marks.length]);
          expect(prompt).toBe(question);
          const given = rest.pop() === false ? 0 : answer;
          game = stepLevels(game, given);
          return String(given);
        });
        await runLevels(terminal, { seed });
        expect(game.questions).toEqual([]);
      },
    ),
    { numRuns: 30 },
  );
});
