import { type CellObject, SSF } from "@e965/xlsx";
import { type Formatted, type Value, withoutBinaryNoise } from "../cell.ts";

export interface BookSettings {
  readonly countsFrom1904: boolean;
  /** Its formulas hold a 0 or nothing in place of a result. */
  readonly isUncalculated: boolean;
}

/** By the codes that Excel stores. */
const ERRORS = new Map([
  [0x00, "#NULL!"],
  [0x07, "#DIV/0!"],
  [0x0f, "#VALUE!"],
  [0x17, "#REF!"],
  [0x1d, "#NAME?"],
  [0x24, "#NUM!"],
  [0x2a, "#N/A"],
]);

const DAYS_FROM_1900_TO_1904 = 1462;
const DAYS_TO_1970 = 25_569;
const DAYS_TO_YEAR_10000 = 2_958_466;
const SECONDS_IN_DAY = 86_400;
/** Excel shows this format as the reader's own short date. Written out, it would be American. */
const SHORT_DATE = /^m\/d\/yy(?= h:mm$|$)/;
const LITERALS = /"[^"]*"|\\.|\[(?![hms]+])[^\]]*]|[_*]./gi;
const PADDED = /^0[0 -]*0$/;

export function valueOfCell(cell: CellObject | undefined, settings: BookSettings): Value {
  if (cell === undefined) return "";
  const { t: type, v: value, f: formula } = cell;
  if (formula && (type === "z" || (settings.isUncalculated && value === 0))) {
    return { fault: "uncalculated-formula", text: `=${formula}` };
  }
  if (type === "e" || Number.isNaN(value)) {
    return { fault: "error-cell", text: ERRORS.get(Number(value)) ?? "#ERROR!" };
  }
  if (type === "z") return "";
  if (typeof value === "number") return numberAsShown(value, String(cell.z ?? "General"), settings);
  return typeof value === "boolean" ? value : String(value ?? "").trim();
}

function numberAsShown(stored: number, format: string, settings: BookSettings): Value {
  const number = withoutBinaryNoise(stored);
  if (format === "General" || format === "@") return number;
  if (SSF.is_date(format) && number >= 0 && number < DAYS_TO_YEAR_10000) {
    return dateAsShown(stored, format, settings);
  }
  // A format that only rounds or groups a number is left out of its text, which would lose by it.
  const code = format.replace(/\\([ -])|"([ -])"/g, "$1$2");
  let text = String(number);
  if (code.replace(LITERALS, "").includes("%")) text = `${withoutBinaryNoise(number * 100)}%`;
  else if (PADDED.test(code) && Number.isInteger(number)) text = SSF.format(format, number);
  return { number, format, isDate: false, text };
}

function dateAsShown(stored: number, format: string, settings: BookSettings): Formatted {
  const code = format.replace(LITERALS, "");
  const hasDay = /[dy]|mmm/i.test(code) && stored >= 1;
  const number = stored + (hasDay && settings.countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0);
  // To the nearest second, since midnight is often stored as a hair before it.
  const seconds = Math.round((number - DAYS_TO_1970) * SECONDS_IN_DAY);
  const [date = "", time = ""] = new Date(seconds * 1000).toISOString().slice(0, 19).split("T");

  let text = time === "00:00:00" ? date : `${date} ${time}`;
  if (!hasDay) text = number < 1 ? time : SSF.format("[h]:mm:ss", number);
  // A month is stored as its first day, and shown without one.
  else if (!/d/i.test(code) && /m/i.test(code) && text.endsWith("-01")) text = date.slice(0, 7);
  return { number, format: format.replace(SHORT_DATE, "yyyy-mm-dd"), isDate: true, text };
}
