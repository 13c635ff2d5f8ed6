import type { IsoDate } from "@reckoner/stamp-duty";

/** Every field of the page, as it opens. The names are those in shared links, so they must stay. */
export const EXAMPLE = {
  tab: "",
  price: "1,200,000",
  /** As `citizen:1 pr:0`. */
  buyers: "citizen:1",
  /** Empty for today, as `sold` is. */
  date: "",
  optionDate: "",
  topDate: "",
  receivedDate: "",
  type: "",
  housing: "",
  marketValue: "",
  residentialValue: "",
  married: "",
  singleSenior: "",
  coOwner: "",
  budget: "1,500,000",
  salePrice: "1,800,000",
  bought: "7 Jul 2025",
  sold: "",
  saleType: "",
  saleMarketValue: "",
  saleResidentialValue: "",
  /** These two have an item for each step of rent, parted by semicolons. */
  rent: "3,500",
  months: "24",
  marketRent: "",
  loan: "900,000",
};

export type EntryName = keyof typeof EXAMPLE;
export type Entries = Readonly<Record<EntryName, string>>;

/** What a ticked box holds. */
export const TICKED = "yes";

export interface PanelProps {
  readonly entries: Entries;
  readonly update: (changes: Partial<Entries>) => void;
  readonly today: IsoDate;
}
