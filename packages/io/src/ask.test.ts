import { expect, test } from "vitest";
import { askUntilValid, orAtEndOfInput, parseYesOrNo } from "./ask.ts";
import { scriptedTerminal } from "./scripted-terminal.ts";
import { timeUp } from "./terminal.ts";

test("an unusable answer gets its reason and the same prompt", async () => {
  const terminal = scriptedTerminal(["maybe", "", " YES "]);
  expect(await askUntilValid(terminal, "Again? ", parseYesOrNo)).toBe(true);
  expect(terminal.transcript).toEqual([
    "Again? maybe",
    "Please enter y or n.",
    "Again? ",
    "Please enter y or n.",
    "Again?  YES ",
  ]);
});

test("the end of input stops the asking", async () => {
  const asked = askUntilValid(scriptedTerminal(["maybe"]), "Again? ", parseYesOrNo);
  await expect(asked).rejects.toMatchObject({ code: "input-ended" });
});

test("orAtEndOfInput stands in for the end of input and for nothing else", async () => {
  const terminal = scriptedTerminal(["y"]);
  expect(await orAtEndOfInput(terminal.ask("? "), "n")).toBe("y");
  expect(await orAtEndOfInput(terminal.ask("? "), "n")).toBe("n");
  await expect(orAtEndOfInput(Promise.reject(timeUp()), "n")).rejects.toThrow("Time is up");
});

test("yes and no may be short, in any case or width", () => {
  const answers = ["y", "Yes", "Ｙ", "n", "NO", "yep"].map((text) => parseYesOrNo(text).value);
  expect(answers).toEqual([true, true, true, false, false, undefined]);
});
