import { type Line, toned } from "@reckoner/io";
import { type Question, signOf } from "../questions/question.ts";
import { inGroupsOf, type Worksheet } from "./worksheet.ts";

const ACROSS = 5;
const LABEL_WIDTH = 6;
const SUM_WIDTH = 7;

/** Every version in columns, and then the answer keys. */
export function describeWorksheet({ title, example, seed, versions }: Worksheet): Line[] {
  const named = (what: string, index: number): string =>
    versions.length > 1 ? `${what}, version ${index + 1}` : what;

  const sheets = versions.flatMap(({ questions }, index) => [
    toned("strong", named(title, index)),
    "",
    ...rowsOf(questions, inColumns).flatMap((lines) => [...lines, "", ""]),
  ]);
  const keys = versions.flatMap(({ questions }, index) => [
    toned("strong", named("Answers", index)),
    ...rowsOf(questions, ({ answer }) => [String(answer)]).flat(),
    "",
  ]);
  return [...sheets, ...keys, toned("quiet", `Sums such as ${example}. Seed ${seed}.`)];
}

function inColumns({ left, operator, right }: Question): string[] {
  const width = Math.max(String(left).length, String(right).length);
  return [
    String(left),
    `${signOf(operator)} ${String(right).padStart(width)}`,
    "-".repeat(width + 2),
  ];
}

/** Numbers each question's lines, and sets them side by side. */
function rowsOf(
  questions: readonly Question[],
  draw: (question: Question) => string[],
): string[][] {
  const blocks = questions.map((question, index) =>
    draw(question).map(
      (line, row) =>
        (row === 0 ? `${index + 1})` : "").padStart(LABEL_WIDTH - 1) + line.padStart(SUM_WIDTH + 1),
    ),
  );
  return inGroupsOf(ACROSS, blocks).map((row) =>
    (row[0] ?? []).map((_, line) => row.map((block) => block[line]).join("  ")),
  );
}
