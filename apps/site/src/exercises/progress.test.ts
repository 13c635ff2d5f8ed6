import fc from "fast-check";
import { expect, test } from "vitest";
import { backupOf, PROGRESS, parseBackup, restored } from "./progress.ts";

/** Kept as version 1 wrote it. It must always open. */
const VERSION_1 = `{
  "format": "reckoner-exercises",
  "version": 1,
  "exercises": {
    "bsd": { "draft": "// mine", "solved": true, "hints": 2 },
    "pins": { "solved": false, "hints": 1 }
  }
}`;
const SAVED = {
  bsd: { draft: "// mine", solved: true, hints: 2 },
  pins: { solved: false, hints: 1 },
};

test("version 1 opens, from a file and from the browser", () => {
  expect(parseBackup(VERSION_1).value).toEqual(SAVED);
  expect(PROGRESS.parse(JSON.parse(VERSION_1).exercises, 1).value).toEqual(SAVED);
  expect(parseBackup(backupOf(SAVED)).value).toEqual(SAVED);
});

test.each([
  ["{", "not-a-backup"],
  [VERSION_1.replace('"version": 1', '"version": 2'), "newer-version"],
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
    bsd: { draft: "a\nb", solved: false, hints: 3 },
    absd: { solved: true, hints: 0 },
  };
  const once = restored(here, SAVED);
  expect(once).toEqual({
    ...here,
    ...SAVED,
    bsd: {
      draft: expect.stringMatching(/^\/\/ mine\n.*\n\/\/ a\n\/\/ b$/),
      solved: true,
      hints: 3,
    },
  });
  expect(restored(once, SAVED)).toEqual(once);
});
