import { memoryFile } from "@reckoner/io";
import fc from "fast-check";
import { expect, test } from "vitest";
import { attempts } from "../mistakes/attempts.fixture.ts";
import { formatProfile } from "./format.ts";
import { fileNameFor, isSameName, parseName } from "./name.ts";
import { parseText, SAMPLE } from "./sample.fixture.ts";
import { importProfile, openProfile, readProfile, readProfileFrom } from "./store.ts";

const PROFILE = parseText(SAMPLE).value;
const clock = () => new Date(2026, 2, 4, 9, 30, 5);
const [ANSWER] = attempts("7 x 8 = 56");

test("the kept sample opens, and is written back as it was", () => {
  expect(PROFILE.name).toBe("Ann Tan");
  expect(PROFILE.attempts[5]).toEqual({
    day: 20260303,
    time: 170004,
    left: 7,
    operator: "*",
    right: 8,
    answer: 56,
    given: 49,
  });
  expect(formatProfile(PROFILE)).toBe(SAMPLE);
});

test.each([
  [
    "Windows line ends and a byte-order mark",
    Buffer.from(`\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`),
  ],
  ["UTF-16", Buffer.from(`\ufeff${SAMPLE}`, "utf16le")],
  ["stray spaces and empty lines", Buffer.from(`\n${SAMPLE.replaceAll("\n", " \n\n ")}`)],
  ["no final line end", Buffer.from(SAMPLE.trim())],
])("it opens after an editor gives it %s", async (_, bytes) => {
  expect(await readProfileFrom([bytes], "ann.txt")).toEqual(PROFILE);
});

test("no cut or stray character gives an answer that the pupil did not give, or a crash", () => {
  fc.assert(
    fc.property(fc.nat(SAMPLE.length), fc.string({ unit: "binary", maxLength: 3 }), (at, junk) => {
      const cut = parseText(SAMPLE.slice(0, at));
      if (cut.ok) expect(PROFILE.attempts).toEqual(expect.arrayContaining(cut.value.attempts));
      const spoilt = parseText(SAMPLE.slice(0, at) + junk + SAMPLE.slice(at));
      if (spoilt.ok) expect(spoilt.value.attempts).toHaveLength(PROFILE.attempts.length);
    }),
    { numRuns: 400 },
  );
});

test.each([
  [
    SAMPLE.replace("= 49 wrong", "= 4"),
    'Line 8, "2026-03-03 17:00:04 7 x 8 = 4", is not an answer',
  ],
  [SAMPLE.replace("= 49 wrong", "= 49 right"), "Line 8"],
  [SAMPLE.replace("version 1", "version 2"), "Update Reckoner"],
  ["{}", "does not start as a profile does"],
])("%#: a damaged profile is reported and left untouched", async (text, reason) => {
  const file = memoryFile(text, "ann.txt");
  await expect(openProfile(file, "Ann", clock)).rejects.toThrow(reason);
  await expect(importProfile(file, PROFILE, true)).rejects.toThrow(
    "Cannot use ann.txt, which is left as it is.",
  );
  expect(file.text()).toBe(text);
});

test("two sittings that start a profile at once share one heading and lose nothing", async () => {
  const file = memoryFile();
  const sittings = [await openProfile(file, "Ann", clock), await openProfile(file, "ann", clock)];
  await Promise.all(sittings.map((sitting) => sitting.saveAttempt(ANSWER)));
  expect(file.text()).toBe(
    `Reckoner arithmetic profile, version 1\nName: Ann\n${"2026-03-04 09:30:05 7 x 8 = 56 right\n".repeat(2)}`,
  );
});

test("copies that have gone their own ways are joined in order of time, once", async () => {
  const [home, school] = [
    memoryFile(SAMPLE),
    memoryFile(`${SAMPLE}2026-03-03 18:00:00 1 + 1 = 2 right\n`),
  ];
  await (await openProfile(home, "Ann Tan", clock)).saveAttempt(ANSWER);

  expect(await importProfile(home, await readProfile(school), false)).toBe(1);
  expect(await importProfile(home, await readProfile(school), false)).toBe(0);
  expect((await readProfile(home)).attempts.slice(-3).map(({ given }) => given)).toEqual([
    9, 2, 56,
  ]);
});

test("another child with the same name is joined only on request", async () => {
  const file = memoryFile();
  await (await openProfile(file, "Ann Tan", clock)).saveAttempt(ANSWER);
  await expect(importProfile(file, PROFILE, false)).rejects.toMatchObject({ code: "name-taken" });
  expect(await importProfile(file, PROFILE, true)).toBe(9);
});

test("each name has a plain file name of its own, and comes back from its file", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(..."aA./\\:%2e- ") }),
  );
  fc.assert(
    fc.property(text, text, (first, second) => {
      const [one, other] = [parseName(first), parseName(second)];
      fc.pre(one.ok && other.ok);
      expect(fileNameFor(one.value)).toMatch(/^profile-[^./\\:*?"<>|\p{Cc}]+\.txt$/u);
      expect(fileNameFor(one.value) === fileNameFor(other.value)).toBe(
        isSameName(one.value, other.value),
      );
      expect(parseText(formatProfile({ ...PROFILE, name: one.value })).value.name).toBe(one.value);
    }),
    { numRuns: 300 },
  );
  for (const name of ["", "..", "x".repeat(51)]) expect(parseName(name).ok).toBe(false);
});

test.each([
  "0999-03-03 17:00:04",
  "2026-00-03 17:00:04",
  "2026-13-03 17:00:04",
  "2026-03-32 17:00:04",
  "2026-03-03 24:00:04",
  "2026-03-03 17:60:04",
  "2026-03-03 17:00:60",
  "2026-3-3 17:00:04",
  "2026/03/03 17:00:04",
  "202:-03-03 17:00:04",
  "2026-03-0: 17:00:04",
])("%s is not a time", (time) => {
  const { problem } = parseText(SAMPLE.replace("2026-03-03 17:00:04", time));
  expect(problem.message).toContain(`Line 8, "${time} `);
});
