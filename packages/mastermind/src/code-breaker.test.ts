import { expect, test } from "vitest";
import { runCodeBreaker } from "./code-breaker.ts";
import { formatPins, pinsFor, scriptedTerminal, variantOf } from "./index.ts";
import { adviser } from "./solver.ts";

async function breakCode(script, name = "house") {
  const terminal = scriptedTerminal(script);
  await runCodeBreaker(terminal, adviser, variantOf(name));
  return terminal.transcript;
}

test.each([
  ["house", "YBRP"],
  ["bulls-and-cows", "9071"],
])("honest answers lead to the %s code %s", async (name, code) => {
  const answer = (prompt) => formatPins(pinsFor(code, prompt.slice(-6, -2)));
  expect((await breakCode(answer, name)).at(-1)).toMatch(`The code is ${code}, broken in`);
});

test("junk, a guess of one's own, a conflict and undo", async () => {
  const transcript = await breakCode(["2", "pppp=b", "PPGG=-", "undo", "quit"]);
  expect(transcript.slice(3).join("\n")).toMatchInlineSnapshot(`
    "360 codes are still possible. Try RRGB.
    Enter the pins for RRGB: 2
    "2" is not a set of pins. Enter W for each white and B for each black, or - for none.
    Enter the pins for RRGB: pppp=b
    240 codes are still possible. Try RGPP.
    Enter the pins for RGPP: PPGG=-
    No code fits both PPPP=B and PPGG=-. The code is 4 different colours of 6, so check their pins.
    That answer is taken back. If an earlier one was wrong, enter undo.
    240 codes are still possible. Try RGPP.
    Enter the pins for RGPP: undo
    360 codes are still possible. Try RRGB.
    Enter the pins for RRGB: quit"
  `);
});
