import { expect, test } from "vitest";
import { wrap } from "./wrap.ts";

test.each([
  ["one two three", {}, ["one two", "three"]],
  ["a extraordinary b", {}, ["a", "extraordinary", "b"]],
  ["one two three", { lead: "- " }, ["- one", "  two", "  three"]],
  ["one two three", { indent: " " }, ["one two", " three"]],
  ["see S 69", { breaks: /(?<!S) / }, ["see", "S 69"]],
])("%j with %o fits seven columns", (paragraph, wrapping, lines) => {
  expect(wrap(paragraph, { ...wrapping, width: 7 })).toEqual(lines);
});
