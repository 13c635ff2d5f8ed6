import type { Purchase } from "./purchase.ts";

/** What a table may have a column for: each input of a purchase, and the homes owned apart. */
export type Input = keyof Purchase | "owned";

/** What each is called. Its flag is this name with hyphens, and its column may be headed by it. */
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

/** The flag that gives a field of any result: `buyers` is `--buyer`, `topDate` is `--top-date`. */
export function flagFor(field: string): string {
  if (field === "buyers") return "--buyer";
  return `--${field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export function columnFlag(input: Input): string {
  return `${flagFor(input)}-column`;
}
