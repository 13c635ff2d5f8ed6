/** What an amount with no mark, or with a plain `$`, is in. */
export const HOME_CURRENCY = "SGD";

const CODES =
  "AED AUD BND CAD CHF CNY DKK EUR GBP HKD IDR INR JPY KRW MYR NOK NZD PHP SEK SGD THB TWD USD VND ZAR";

/** `¥` is left as it is, since it is both the yen and the yuan. */
const SIGNS = new Map([
  ["S$", "SGD"],
  ["SG$", "SGD"],
  ["US$", "USD"],
  ["A$", "AUD"],
  ["AU$", "AUD"],
  ["C$", "CAD"],
  ["CA$", "CAD"],
  ["HK$", "HKD"],
  ["NZ$", "NZD"],
  ["RM", "MYR"],
  ["RMB", "CNY"],
  ["€", "EUR"],
  ["£", "GBP"],
  ["₹", "INR"],
  ["¥", "¥"],
]);

const NAMED = [...CODES.split(" "), ...SIGNS.keys()].join("|").replaceAll("$", "\\$");
const MARK = new RegExp(` ?(?<![a-z])(${NAMED})(?![a-z]) ?`, "i");
const DOLLAR_SIGN = / ?\$ ?/;

/** Takes the currency off an amount, a header or a number format. A plain `$` names none. */
export function splitCurrency(text: string): { currency: string | undefined; figure: string } {
  const mark = MARK.exec(text)?.[1]?.toUpperCase();
  const figure = without(DOLLAR_SIGN, without(MARK, text));
  return { currency: mark && (SIGNS.get(mark) ?? mark), figure };
}

/** A mark among the digits stays, or `12$50` would become 1250. */
function without(mark: RegExp, text: string): string {
  const at = text.search(mark);
  const isInside = at > 0 && /\d/.test(text.slice(0, at)) && /\d/.test(text.slice(at));
  return at < 0 || isInside ? text : text.replace(mark, "");
}

/** The currency that a workbook shows beside a number: `[$€-2] 0.00`, `"US$"0`, `£0`. */
export function currencyOfFormat(format: string): string | undefined {
  // After the hyphen comes a locale, and a plain dollar sign is whichever dollar the reader has.
  return splitCurrency(format.replace(/\[\$([^\]-]*)[^\]]*]/g, "$1").replace(/["\\]/g, ""))
    .currency;
}
