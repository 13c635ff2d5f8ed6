import { accept, parseMoney, plainTyping, quote, type Result, refuse } from "@reckoner/values";
import { textOf, type Value, withoutBinaryNoise } from "../cell.ts";
import type { DecimalMark } from "../source.ts";
import type { Table } from "../table.ts";
import { type CellReader, cellReader } from "./cell-reader.ts";
import { settleDecimalMark } from "./decimal-mark.ts";
import type { Column } from "./find-column.ts";

const DIGITS = /^\d{1,11}$/;
const PLAIN_AMOUNT = /^\d{1,11}(?:\.\d\d?)?$/;
const GROUPED_AMOUNT = /^[1-9]\d{0,2}(?:,\d{3}){1,2}(?:\.\d\d?)?$/;
const NOISY_AMOUNT = /^-?\d+\.\d{10,}$/;
const ACCOUNTANTS_MINUS = /^\((.+)\)$|^([^-]+)-$/;
const NUMBER =
  /^[+-]?(?:(?:\d+|[1-9]\d{0,2}([, '’])\d{3}(?:\1\d{3})*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** Reads a column of money, of either sign, as dollars. `round` takes fractions to the cent. */
export function amountsIn(
  table: Table,
  column: Column,
  { round = false }: { readonly round?: boolean } = {},
): CellReader<number> {
  const decimal = settleDecimalMark(table, column, round ? "any" : "two");
  const plain = decimal === "comma" ? DIGITS : PLAIN_AMOUNT;

  const parse = (text: string, mark: DecimalMark | undefined): Result<number> => {
    const denoised = mark !== "comma" && NOISY_AMOUNT.test(text);
    const figure = denoised ? String(withoutBinaryNoise(Number(text))) : text;
    const signed = figure.replace(ACCOUNTANTS_MINUS, "-$1$2");
    return parseMoney(signed, { decimal: mark, exponents: true, round });
  };

  return cellReader(column, (value) => {
    if (typeof value !== "string") return parse(textOf(value), "point");
    if (plain.test(value)) return accept(Number(value));
    if (decimal !== "comma" && GROUPED_AMOUNT.test(value)) {
      return accept(Number(value.replaceAll(",", "")));
    }
    return withAdvice(table, decimal, (mark) => parse(value, mark));
  });
}

/** Reads a column of numbers of any size and precision. */
export function numbersIn(table: Table, column: Column): CellReader<number> {
  const decimal = settleDecimalMark(table, column, "any");
  return cellReader(column, (value) => {
    if (typeof value === "number") return accept(value);
    if (typeof value === "string" && DIGITS.test(value)) return accept(Number(value));
    return withAdvice(table, decimal, (mark) => parseNumber(value, mark));
  });
}

function parseNumber(value: Value, decimal: DecimalMark | undefined): Result<number> {
  const typed = plainTyping(textOf(value));
  const standard =
    decimal === "comma" ? typed.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")) : typed;
  const number = NUMBER.test(standard) ? Number(standard.replace(/[, '’]/g, "")) : Number.NaN;
  return Number.isFinite(number)
    ? accept(number)
    : refuse("not-number", `${quote(typed)} is not a number.`);
}

/** Names the flag, when the other decimal mark would make sense of a cell. */
function withAdvice(
  table: Table,
  decimal: DecimalMark | undefined,
  parse: (decimal: DecimalMark | undefined) => Result<number>,
): Result<number> {
  const result = parse(decimal);
  const other = decimal === "comma" ? "point" : "comma";
  if (result.ok || table.options.decimal !== undefined || !parse(other).ok) return result;
  const { code, message } = result.problem;
  return refuse(code, `${message} If the column has decimal ${other}s, use --decimal ${other}.`);
}
