import { expect, test } from "vitest";
import { errorCode, failure, isFailure } from "./failure.ts";
import { accept, orThrow, refuse } from "./result.ts";

test("a failure is an error that carries its problem and its cause", () => {
  const cause = new Error("ENOSPC");
  const error = failure({ code: "disk-full", message: "No room", line: 3 }, cause);
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({ code: "disk-full", message: "No room", line: 3, cause });
  expect([isFailure(error), isFailure(error, "disk-full"), isFailure(error, "other")]).toEqual([
    true,
    true,
    false,
  ]);
});

test("an error of Node's has a code but is no failure", () => {
  const error = Object.assign(new Error(), { code: "ENOENT" });
  expect([errorCode(error), isFailure(error)]).toEqual(["ENOENT", false]);
  expect([null, "text", { code: 1 }].map(errorCode)).toEqual([undefined, undefined, undefined]);
});

test("orThrow makes a problem the caller's mistake", () => {
  expect(orThrow(accept(1))).toBe(1);
  expect(() => orThrow(refuse("empty", "Nothing there"))).toThrow(new RangeError("Nothing there"));
});
