import fc from "fast-check";
import { expect, test } from "vitest";
import { backupOf, PROGRESS, parseBackup, replacing, restored } from "./progress.ts";

/** Kept as version 1 wrote it. It must always open. */
const VERSION_1 = `{
  "format": "reckoner-exercises",
  "version": 1,
  "exercises": {
    "bsd": { "draft": "// mine", "solved": true, "hints": 2 },
    "pins": { "solved": false, "hints": 1 }
  }
}`;
/** Kept as version 2 wrote it. */
const VERSION_2 = `{
  "format": "reckoner-exercises",
  "version": 2,
  "exercises": {
    "bsd": {
      "drafts": { "python": "# mine" },
      "setAside": [{ "language": "typescript", "code": "// old" }],
      "solved": false,
      "hints": 0
    }
  }
}`;
const SAVED = {
  bsd: { drafts: { typescript: "// mine" }, setAside: [], solved: true, hints: 2 },
  pins: { drafts: {}, setAside: [], solved: false, hints: 1 },
};

test("version 2 opens", () => {
  expect(parseBackup(VERSION_2).value).toEqual(JSON.parse(VERSION_2).exercises);
});

test("version 1 opens, from a file and from the browser", () => {
  expect(parseBackup(VERSION_1).value).toEqual(SAVED);
  expect(PROGRESS.parse(JSON.parse(VERSION_1).exercises, 1).value).toEqual(SAVED);
  expect(parseBackup(backupOf(SAVED)).value).toEqual(SAVED);
});

test.each([
  ["{", "not-a-backup"],
  [VERSION_1.replace('"version": 1', '"version": 3'), "newer-version"],
  [VERSION_1.replace('"hints": 2', '"hints": -1'), "damaged"],
  [VERSION_1.replace('"pins"', '"../pins"'), "damaged"],
])("%j is refused", (text, code) => {
  expect(parseBackup(text).problem.code).toBe(code);
});

test("any JSON is read or refused, and what is read can be saved again", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (bsd) => {
      const read = parseBackup(backupOf({ bsd }));
      if (read.ok) expect(parseBackup(backupOf(read.value))).toEqual(read);
      else expect(read.problem.code).toBe("damaged");
    }),
  );
});

test("restoring loses nothing, and restoring again changes nothing", () => {
  const here = {
    bsd: { drafts: { typescript: "a", python: "b" }, setAside: [], solved: false, hints: 3 },
  };
  const once = restored(here, SAVED);
  expect(once).toEqual({
    pins: SAVED.pins,
    bsd: {
      drafts: { typescript: "// mine", python: "b" },
      setAside: [{ language: "typescript", code: "a" }],
      solved: true,
      hints: 3,
    },
  });
  expect(restored(once, SAVED)).toEqual(once);
});

test("starting again twice keeps both attempts, and bringing one back keeps the other", () => {
  const first = replacing(SAVED.bsd, "typescript", undefined);
  const second = replacing(
    { ...first, drafts: { typescript: "// next" } },
    "typescript",
    "// mine",
  );
  expect(second).toMatchObject({
    drafts: { typescript: "// mine" },
    setAside: [{ code: "// next" }],
  });
  expect(replacing(second, "typescript", undefined).setAside.map(({ code }) => code)).toEqual([
    "// mine",
    "// next",
  ]);
});
