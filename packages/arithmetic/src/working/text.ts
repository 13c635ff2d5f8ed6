import { type Line, toned, wrap } from "@reckoner/io";
import { signOf } from "../questions/question.ts";
import { digitsOf } from "./layout.ts";
import type { Working } from "./working.ts";

const CELL_WIDTH = 3;
const WIDEST_LINE = 78;

/** The columns, the steps, and then any advice about a wrong answer. */
export function describeWorking(working: Working, advice: readonly string[] = []): Line[] {
  const lines = [
    ...drawColumns(working),
    "",
    ...working.steps.flatMap((step) => wrapped(step, "  ")),
  ];
  return advice.length === 0 ? lines : [...lines, "", ...advice.flatMap((hint) => wrapped(hint))];
}

function drawColumns({ operator, columns, partialProducts }: Working): Line[] {
  const row = (cells: readonly (number | undefined)[], sign = " "): string => {
    const texts = columns.map((_, place) => String(cells[place] ?? "").padStart(CELL_WIDTH));
    return `  ${sign}${texts.reverse().join("")}`.trimEnd();
  };
  const rule = `  ${"-".repeat(1 + CELL_WIDTH * columns.length)}`;
  const smallFigures = row(columns.map((column) => column.carry ?? column.regrouped));

  return [
    ...(smallFigures === "" ? [] : [toned("cyan", smallFigures)]),
    row(columns.map((column) => column.top)),
    row(
      columns.map((column) => column.bottom),
      signOf(operator),
    ),
    rule,
    ...partialProducts.map((product) => row(digitsOf(product))),
    ...(partialProducts.length > 0 ? [rule] : []),
    toned("strong", row(columns.map((column) => column.digit))),
  ];
}

/** Breaks prose at its spaces, but never inside a sum. Each later line starts with `indent`. */
export function wrapped(text: string, indent = ""): string[] {
  return wrap(text, { indent, breaks: /(?<! [-+x=]) (?![-+x=] )/, width: WIDEST_LINE });
}
