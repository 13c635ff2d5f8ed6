import { COURSE } from "@reckoner/exercises";
import { expect, test } from "vitest";
import { ourSource } from "./our-source.ts";

test.each(
  COURSE.flatMap(({ tool, exercises }) =>
    exercises.map(({ id, ours }) => [id, tool, ours.functions]),
  ),
)("the source that %s shows is in its package", (_, tool, names) => {
  const shown = ourSource(tool, names)
    .map(({ code }) => code)
    .join("\n");
  for (const name of names) expect(shown).toContain(`function ${name}(`);
});
