import {
  type Question,
  questionText,
  type WorkedColumn,
  workInColumns,
} from "@reckoner/arithmetic";
import { digitsOf, PRINTED_SIGNS } from "@reckoner/arithmetic/text";
import type { JSX } from "preact";
import { typeset } from "./typeset.ts";

/** A sum on squared paper, with its carries and borrows in pen. A `blank` one is yet to be done. */
export function Columns(props: {
  readonly question: Question;
  readonly blank?: boolean;
}): JSX.Element {
  const { question, blank } = props;
  const { operator, columns, partialProducts } = workInColumns(question);
  // The answer may be longer than either number, and then its first digit goes under the sign.
  const signPlace = columns.filter(({ top, bottom }) => (top ?? bottom) !== undefined).length;
  const squares = Math.max(signPlace + 1, blank ? 0 : columns.length);
  const places = Array.from({ length: squares }, (_, index) => squares - 1 - index);

  type Figure = number | string | undefined;
  const row = (kind: string, figureAt: (place: number) => Figure): JSX.Element => (
    <div class={kind}>
      {places.map((place) => (
        <span key={place} class={isChanged(kind, columns[place]) ? "crossed-out" : undefined}>
          {figureAt(place)}
        </span>
      ))}
    </div>
  );
  const isChanged = (kind: string, column: WorkedColumn | undefined): boolean =>
    !blank && kind === "top" && column?.regrouped !== undefined;
  const working = (figure: Figure): Figure => (blank ? undefined : figure);
  const label = typeset(questionText(question)) + (blank ? "" : ` = ${question.answer}`);

  return (
    <div
      class="sum"
      role="img"
      aria-label={`${label}, in columns`}
      style={{ "--squares": squares }}
    >
      {row("small", (place) => working(columns[place]?.carry ?? columns[place]?.regrouped))}
      {row("top", (place) => columns[place]?.top)}
      {row("bottom", (place) =>
        place === signPlace ? PRINTED_SIGNS[operator] : columns[place]?.bottom,
      )}
      {partialProducts.map((product) => row("part", (place) => working(digitsOf(product)[place])))}
      {row("result", (place) => working(columns[place]?.digit))}
    </div>
  );
}
