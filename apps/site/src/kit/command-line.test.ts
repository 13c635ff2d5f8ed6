import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { commandLine } from "./command-line.ts";

test("plain words stay plain, and absent ones are left out", () => {
  expect(commandLine(["buy", "--buyer", "citizen:1", false, undefined, "--min", "-5"])).toBe(
    "reckoner buy --buyer citizen:1 --min -5",
  );
});

test("a shell reads back exactly the words given", () => {
  const words = ["$1,200", "it's", "a b", "$(id)", "`id`", "*", "~", "=1", "a\nb", "", "陈", "#x;"];
  const script = `reckoner() { printf '%s\\0' "$@"; }; ${commandLine(words)}`;
  expect(String(execFileSync("sh", ["-c", script])).split("\0")).toEqual([...words, ""]);
});
