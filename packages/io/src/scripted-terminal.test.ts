import { expect, test } from "vitest";
import { scriptedTerminal } from "./scripted-terminal.ts";
import { sayAll, toned } from "./terminal.ts";

test("keeps what a person would have seen, without tones or control characters", async () => {
  const terminal = scriptedTerminal(["A\u001bnn"]);
  sayAll(terminal, ["One", toned("good", "Two"), ["Th", toned("bad", "ree")]]);
  terminal.warn("Care\u0007ful");
  expect(await terminal.ask("Name: ")).toBe("Ann");
  expect(terminal.transcript).toEqual(["One", "Two", "Three", "Name: Ann"]);
  expect(terminal.warnings).toEqual(["Careful"]);
});

test("a function answers each prompt, until it has no answer", async () => {
  const terminal = scriptedTerminal((prompt) => (prompt === "2 + 2 = " ? "4" : undefined));
  expect(await terminal.ask("2 + 2 = ")).toBe("4");
  await expect(terminal.ask("Why? ")).rejects.toMatchObject({ code: "input-ended" });
});
