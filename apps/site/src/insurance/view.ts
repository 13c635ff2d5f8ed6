import type { Claim, Grouping, LedgerSource, Problem, Selection } from "@reckoner/insurance";
import {
  type Listing,
  listingOf,
  type Order,
  type Overview,
  readOverview,
} from "@reckoner/insurance/text";
import type { Book } from "./books.ts";

export const PAGE_SIZE = 12;
/** A table may be imported with a policy for every row, and no page should draw them all. */
const MOST_GROUPS = 200;

export interface Query {
  readonly selection: Selection;
  readonly order: Order;
  readonly by: Grouping;
  readonly page: number;
}

export const FIRST_QUERY: Query = { selection: {}, order: "newest", by: "policy", page: 0 };

/** All that the page draws. It is small however long the ledger is. */
export interface View {
  readonly book: Book;
  readonly by: Grouping;
  readonly overview: Overview;
  readonly policyCount: number;
  readonly listing: Listing;
  readonly groupCount: number;
  readonly problems: readonly Problem[];
}

export interface OpenBook {
  readonly book: Book;
  readonly claims: readonly Claim[];
  readonly overview: Overview;
  readonly problems: readonly Problem[];
}

export async function openBook(book: Book, file: LedgerSource): Promise<OpenBook> {
  return { book, ...(await readOverview(file)) };
}

export function viewOf({ book, claims, overview, problems }: OpenBook, query: Query): View {
  const listing = listingOf(claims, query.selection, { ...query, size: PAGE_SIZE });
  const { policies, policyNames } = overview;
  const { groups, overall } = listing.report;
  return {
    book,
    by: query.by,
    problems,
    overview: {
      ...overview,
      policies: policies.slice(0, MOST_GROUPS),
      policyNames: policyNames.slice(0, MOST_GROUPS),
    },
    policyCount: policies.length,
    listing: { ...listing, report: { groups: groups.slice(0, MOST_GROUPS), overall } },
    groupCount: groups.length,
  };
}
