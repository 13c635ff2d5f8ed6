import type { Purchase } from "./purchase.ts";

/** What a table may have a column for: each input of a purchase, and the homes owned apart. */
export type Input = keyof Purchase | "owned";

/** What each is called. Its column may be headed by this name. */
export const INPUT_NAMES: Readonly<Record<Input, string>> = {
  price: "price",
  date: "date",
  buyers: "buyer",
  owned: "owned",
  type: "type",
  marketValue: "market value",
  residentialValue: "residential value",
  housing: "housing",
  married: "married",
  singleSenior: "single senior",
  coOwner: "co-owner",
  optionDate: "option date",
  topDate: "top date",
  receivedDate: "received date",
};

export const INPUTS = Object.keys(INPUT_NAMES).filter((key): key is Input => key in INPUT_NAMES);

/** The option that names an input's column. */
export type ColumnOption = `${Exclude<Input, "buyers"> | "buyer"}Column`;

export function columnOption(input: Input): ColumnOption {
  return input === "buyers" ? "buyerColumn" : `${input}Column`;
}
