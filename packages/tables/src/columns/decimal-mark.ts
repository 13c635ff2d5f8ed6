import { failure, quote } from "@reckoner/values";
import { splitCurrency } from "../currency.ts";
import type { DecimalMark } from "../reading.ts";
import type { Column } from "../row.ts";
import type { Table } from "../table.ts";
import { spellingsIn } from "./cell-reader.ts";

const SIGNS = /[-+()]/g;
/** A figure before an exponent has no thousands mark, and more digits say so. */
const SCALE = /(?:e\d+| ?(?:k|m(?:il(?:lion)?)?))$/i;
const ONE_MARK_AND_THREE_DIGITS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const SHOWS_POINT = /^(?:(?:\d*|\d{1,3}(?:[,\s'’]\d{3})+)\.\d+|\d{1,3}(?:,\d{3}){2,})$/;
const SHOWS_COMMA = /^(?:(?:\d*|\d{1,3}(?:[.\s'’]\d{3})+),\d+|\d{1,3}(?:\.\d{3}){2,})$/;

/** A column's cells, by what they show of its decimal mark. */
interface Evidence {
  readonly point: readonly string[];
  readonly comma: readonly string[];
  /** Like `1.200`, which could be either. */
  readonly unsurePoint: readonly string[];
  /** Like `1,200`. */
  readonly unsureComma: readonly string[];
  readonly cells: number;
}

/**
 * Settles a column's decimal mark, or gives nothing if its cells have none to go by. `places` says
 * whether three decimal places are possible: if not, `1,200` speaks for a decimal point.
 */
export function settleDecimalMark(
  table: Table,
  column: Column,
  places: "two" | "any",
): DecimalMark | undefined {
  if (table.options.decimal !== undefined) return table.options.decimal;

  const evidence = evidenceIn(spellingsIn(table, column));
  const mark = shownBy(evidence, places, table.delimiter) ?? shownElsewhere(table, evidence);
  if (mark === "comma") {
    const message = `${quote(column.name)} is read with decimal commas.`;
    const remedies = [{ when: "If not", option: "decimal", values: ["point"] }];
    table.assume({ code: "decimal-commas", message, remedies });
  }
  if (mark !== undefined) return mark;

  // Singapore writes decimal points, so only what looks foreign is in doubt.
  const doubtful =
    places === "two" ? evidence.unsurePoint : table.delimiter === ";" ? evidence.unsureComma : [];
  if (doubtful.length <= evidence.cells / 2) return undefined;
  const message = `In ${quote(column.name)}, ${quote(doubtful[0] ?? "")} could have a decimal mark or a thousands mark.`;
  const remedies = [
    { when: "To say which mark is the decimal one", option: "decimal", values: ["point", "comma"] },
  ];
  throw failure({ code: "ambiguous-decimal", message, field: column.name, remedies });
}

function shownBy(
  { point, comma, unsurePoint, unsureComma }: Evidence,
  places: "two" | "any",
  delimiter: string | undefined,
): DecimalMark | undefined {
  const weight = places === "two" ? 1 : 0.05;
  // Alone, "1,20" may be a typo. "1.200,50" is not, and nor is "1,20" between semicolons.
  const isDeliberate =
    comma.length + unsurePoint.length > 1 || comma[0]?.includes(".") || delimiter === ";";
  if (isDeliberate && comma.length > point.length + weight * unsureComma.length) return "comma";
  const isOutvoted = point.length < comma.length || point.length < weight * unsurePoint.length;
  return point.length > 0 && !isOutvoted ? "point" : undefined;
}

/** When a column has only cells like `1.200`, the rest of the table may tell. */
function shownElsewhere(table: Table, own: Evidence): DecimalMark | undefined {
  const isUnsure = own.unsurePoint.length + own.unsureComma.length > 0;
  if (!isUnsure || own.point.length > 0 || table.delimiter === ",") return undefined;
  const { point, comma } = evidenceIn(table.columns.flatMap((other) => spellingsIn(table, other)));
  if (comma.length > 1 && point.length === 0) return "comma";
  return undefined;
}

function evidenceIn(cells: readonly string[]): Evidence {
  const marked = cells
    .filter((cell) => /[.,]/.test(cell))
    .map((cell) => splitCurrency(cell).figure.replace(SIGNS, "").trim().replace(SCALE, "0000"));
  const unsure = marked.filter((figure) => ONE_MARK_AND_THREE_DIGITS.test(figure));
  const sure = marked.filter((figure) => !ONE_MARK_AND_THREE_DIGITS.test(figure));
  return {
    point: sure.filter((figure) => SHOWS_POINT.test(figure)),
    comma: sure.filter((figure) => SHOWS_COMMA.test(figure)),
    unsurePoint: unsure.filter((figure) => figure.includes(".")),
    unsureComma: unsure.filter((figure) => figure.includes(",")),
    cells: cells.length,
  };
}
