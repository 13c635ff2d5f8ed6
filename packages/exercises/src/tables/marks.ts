import { type TableFile, type TableFormat, writeTable } from "@reckoner/tables";
import type { MarkedFile } from "../checking/marks-page.ts";
import { describeMark, scoreOf } from "../checking/wording.ts";

export { tableFormatOf } from "@reckoner/tables";

/** A row for each file, with a 1 or a 0 for each check. */
export function marksTable(
  files: readonly MarkedFile[],
  format: TableFormat,
  byteOrderMark: boolean,
): TableFile {
  const checks = new Map(
    files.flatMap(({ marks }) => marks.map(({ title, further }) => [title, further])),
  );
  const names = [...checks].map(([title, further]) => (further ? `${title} (further)` : title));
  const header = ["file", "passed", "mark", "out of", ...names, "first failure", "notes"];
  const rows = files.map((marked) => {
    const { file, solved, marks, notes } = marked;
    const { passed, outOf } = scoreOf(marked);
    const ticks = [...checks.keys()].map((title) =>
      Number(marks.some((each) => each.title === title && each.passed)),
    );
    const failure = marks.find((each) => !each.further && !each.passed);
    return [
      file,
      solved ? "yes" : "no",
      passed,
      outOf,
      ...ticks,
      failure && describeMark(failure).replaceAll("\n", " | "),
      notes.join(" "),
    ];
  });
  return writeTable({ format, header, rows, sheet: "Marks", byteOrderMark });
}
