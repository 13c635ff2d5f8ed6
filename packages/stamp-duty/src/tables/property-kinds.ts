import { keyOf, type Table } from "@reckoner/tables";
import { type Assumption, accept, quote, type Result } from "@reckoner/values";
import type { Housing } from "../buying/purchase.ts";
import { type PropertyType, parsePropertyType } from "../property.ts";

/** What a table's name for a kind of property says of its duty. */
export interface PropertyKind {
  readonly type: PropertyType;
  readonly housing?: Housing;
  /** What the name leaves open, and how that was taken. */
  readonly doubt?: Assumption;
}

const ROWS_TO_TELL = 200;
const HDB_FLAT = /^(?:hdb.*|[1-5]room(?:flat)?|executive(?:flat|maisonette)?|multigeneration)$/;

export const SHOPHOUSE: PropertyKind = {
  type: "non-residential",
  doubt: {
    code: "shophouse",
    message:
      'A shophouse is priced as wholly commercial. If part of it is a home, it is mixed use and pays more: give that part in a "residential value" column.',
  },
};

const EXECUTIVE_CONDOMINIUM: PropertyKind = {
  type: "residential",
  doubt: {
    code: "resale-ec",
    message: "An executive condominium is priced as a resale, which is a private home.",
    remedies: [
      { when: "If they are all bought from developers", option: "housing", values: ["new-ec"] },
    ],
  },
};

/** URA's names, and the everyday ones. They are matched in lower case, with only letters and digits. */
const KINDS: readonly (readonly [RegExp, PropertyKind])[] = [
  [
    /^(?:apartment|condo(?:minium)?|penthouse|landed|bungalow|townhouse|clusterhouse)s?$/,
    { type: "residential" },
  ],
  [/^(?:strata)?(?:terraced?|(?:semi)?detached|semid)(?:house)?s?$/, { type: "residential" }],
  [/^(?:executivecondo(?:minium)?|ec)s?$/, EXECUTIVE_CONDOMINIUM],
  [HDB_FLAT, { type: "residential", housing: "hdb" }],
  [/^(?:office|retail|shop)s?$/, { type: "non-residential" }],
  [/^shophouses?$/, SHOPHOUSE],
  [
    /^(?:(?:multiple|multi|single)user)?factory$|^(?:warehouse|businesspark)s?$/,
    { type: "industrial" },
  ],
];

/** Reads one of our four types, or a name such as `Office` or `Multiple-User Factory`. */
export function parsePropertyKind(text: string): Result<PropertyKind> {
  const kind = KINDS.find(([names]) => names.test(keyOf(text)))?.[1];
  if (kind) return accept(kind);
  const type = parsePropertyType(text);
  return type.ok ? accept({ type: type.value }) : type;
}

/** Points out a column that goes unread, though it names offices, shops or factories. */
export function unreadKinds({ columns, sample }: Table): Assumption[] {
  const rows = sample.slice(0, ROWS_TO_TELL);
  return columns.flatMap((column) => {
    const cells = [...new Set(rows.map((row) => row.text(column)))].filter((cell) =>
      /^\D{4,40}$/.test(cell),
    );
    const types = cells.map(parsePropertyKind).flatMap((kind) => (kind.ok ? kind.value.type : []));
    if (types.length <= cells.length / 2 || types.every((type) => type === "residential"))
      return [];
    const message = `Every row is priced as a home, though ${quote(column.name)} seems to say otherwise.`;
    const remedies = [{ when: "To go by it", option: "typeColumn", values: [column.name] }];
    return [{ code: "unread-types", message, remedies }];
  });
}

/** Says that a table is of HDB flats, if it has HDB's column of flat types. */
export function hdbLayoutOf({ columns, sample }: Table): Assumption | undefined {
  const rows = sample.slice(0, ROWS_TO_TELL);
  const column = columns
    .filter(({ name }) => /^(?:flat|room|hdb)type$/.test(keyOf(name)))
    .find(
      (each) => rows.filter((row) => HDB_FLAT.test(keyOf(row.text(each)))).length > rows.length / 2,
    );
  if (column === undefined) return undefined;
  const message = `The rows are priced as HDB flats, because of ${quote(column.name)}.`;
  const remedies = [{ when: "If they are not", option: "housing", values: ["private"] }];
  return { code: "hdb-flats", message, remedies };
}
