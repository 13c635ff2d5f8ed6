import { expect, test } from "vitest";
import { variantOf } from "../rules/variant.ts";
import { playStrategy } from "./strategy.ts";

const play = (method, name, size, first) =>
  playStrategy(method, { variant: variantOf(name, size), first }).value;

// Classic: Knuth 1977, Irving, Neuwirth, Kooi, and Koyama and Lai 1993. House: a separate program.
test.each([
  ["simple", "7471/9", "1493/6"],
  ["knuth", "5801/5", "1485/5"],
  ["expected-size", "5696/6", "1453/5"],
  ["entropy", "5722/6", "1440/5"],
  ["most-parts", "5668/6", "1452/5"],
  ["optimal", "5625/6", "1435/5"],
])("%s takes %s in the classic game and %s in the house game", (method, ...expected) => {
  const played = [play(method, "classic"), play(method, "house")];
  expect(played.map(({ total, worst }) => `${total}/${worst}`)).toEqual(expected);
});

test("Knuth's strategy opens with two pairs and has his distribution", () => {
  expect(play("knuth", "classic")).toMatchObject({
    first: "RRGG",
    distribution: [1, 6, 62, 533, 694],
  });
});

test.each([
  ["classic", { pegs: 3, colours: 6 }, undefined, 854],
  ["classic", { pegs: 4, colours: 4 }, undefined, 905],
  ["house", {}, "RGBY", 1439],
])("optimal on %s at %j, opening with %s, takes %i", (name, size, first, total) => {
  expect(play("optimal", name, size, first).total).toBe(total);
});

test("progress ends with every code broken", () => {
  const reports = [];
  playStrategy("entropy", { onProgress: (...report) => reports.push(report) });
  expect(reports.at(-1)).toEqual([360, 360]);
});

test.each([
  ["optimal", "super", {}, "Use the method entropy, or at most 4 colours with 5 pegs."],
  ["optimal", "house", { pegs: 6 }, "Use the method entropy, or fewer pegs."],
  ["knuth", "classic", { pegs: 6, colours: 10 }, "Use the method simple, or at most 7 colours"],
])("%s on %s at %j is refused, with what is possible", (method, name, size, advice) => {
  const { problem } = playStrategy(method, { variant: variantOf(name, size) });
  expect(problem).toEqual({ code: "too-large", message: expect.stringContaining(advice) });
});
