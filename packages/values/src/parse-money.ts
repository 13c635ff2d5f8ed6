import { MAX_DOLLARS, toDollars } from "./money.ts";
import { accept, type Result, refuse } from "./result.ts";
import { plainTyping, quote } from "./text.ts";

/** Why an amount is refused. */
export type MoneyCode =
  | "empty"
  | "not-money"
  | "ambiguous-money"
  | "fraction-of-cent"
  | "too-much-money"
  | "not-positive";

/** How a file spells its amounts. Typed amounts need none of this. */
export interface MoneySpelling {
  /** The decimal mark, once it is known. Without it `850.000` is refused as ambiguous. */
  readonly decimal?: "point" | "comma";
  /** Read `1e+05`, as R and spreadsheets write it. */
  readonly exponents?: boolean;
  /** Take a fraction of a cent to the nearest cent, halves up, instead of refusing it. */
  readonly round?: boolean;
}

const SIGN_AND_CURRENCY = /^([+-]?) ?(?:(?:s?\$|sgd ?\$?) ?([+-]?))?(.*?)(?: ?(?:s?\$|sgd))?$/;
const FIGURE =
  /^(\d*|[1-9]\d{0,2}([, '’])\d{3}(?:\2\d{3})*)(?:\.(\d*))?(?:e([+-]?\d{1,3})| ?(k|m(?:il(?:lion)?)?))?$/;
const LOOKS_LIKE_THOUSANDS = /^[1-9]\d{0,2}\.\d\d0$/;
const LONGEST_AMOUNT = 100;

/** Reads an amount of either sign, such as `$1,200,000.00`, `S$ 1 200 000` or `1.2m`, as dollars. */
export function parseMoney(text: string, spelling: MoneySpelling = {}): Result<number, MoneyCode> {
  const typed = plainTyping(text);
  if (typed === "") return refuse("empty", "Please enter an amount, such as 1,200.50.");
  if (typed.length > LONGEST_AMOUNT) return notMoney(typed, spelling);

  const standard = spelling.decimal === "comma" ? swapMarks(typed) : typed;
  const [, before = "", after = "", figure = ""] =
    SIGN_AND_CURRENCY.exec(standard.toLowerCase()) ?? [];
  const [, whole = "", , fraction = "", exponent, suffix] = FIGURE.exec(figure) ?? [];
  const digits = whole.replace(/\D/g, "") + fraction;
  if (digits === "" || (before && after) || (exponent && !spelling.exponents)) {
    return notMoney(typed, spelling);
  }
  if (spelling.decimal === undefined && LOOKS_LIKE_THOUSANDS.test(figure)) {
    const readings = `${figure.replace(".", ",")} or ${figure.slice(0, -1)}`;
    return refuse("ambiguous-money", `${quote(typed)} could mean two amounts. Write ${readings}.`);
  }

  const magnitude = suffix === "k" ? 3 : suffix ? 6 : Number(exponent ?? 0);
  const { cents, exact } = shiftToCents(BigInt(digits), magnitude - fraction.length);
  if (!exact && !spelling.round) {
    const message = `${quote(typed)} has a fraction of a cent. Use at most two decimal places.`;
    return refuse("fraction-of-cent", message);
  }
  if (cents > MAX_DOLLARS * 100) {
    return refuse("too-much-money", `${quote(typed)} is too large. The limit is $100 billion.`);
  }
  return accept(toDollars(before + after === "-" ? -cents : cents));
}

/** As `parseMoney`, for prices and claims: 0 or less is refused. */
export function parsePositiveMoney(
  text: string,
  spelling?: MoneySpelling,
): Result<number, MoneyCode> {
  const amount = parseMoney(text, spelling);
  if (!amount.ok || amount.value > 0) return amount;
  return refuse("not-positive", "Please enter an amount above $0.");
}

/** Turns `digits` × 10^`power` dollars into the nearest cent, halves up. */
function shiftToCents(digits: bigint, power: number): { cents: bigint; exact: boolean } {
  if (power >= -2) return { cents: digits * 10n ** BigInt(power + 2), exact: true };
  const divisor = 10n ** BigInt(-2 - power);
  return { cents: (digits + divisor / 2n) / divisor, exact: digits % divisor === 0n };
}

function swapMarks(text: string): string {
  return text.replace(/[.,]/g, (mark) => (mark === "." ? "," : "."));
}

function notMoney(typed: string, spelling: MoneySpelling): Result<never, MoneyCode> {
  const example = spelling.decimal === "comma" ? "1.200,50" : "1,200.50";
  return refuse("not-money", `${quote(typed)} is not an amount. Write it like ${example}.`);
}
