import { type Assumption, formatCount, type IsoDate, plural, type Result } from "@reckoner/values";
import { FIRST_DAY } from "../rates/schedule.ts";
import { lastCheckedNotes } from "../signing.ts";
import type { PricedRow } from "./price-rows.ts";

/** What a batch came to. Amounts are in dollars, over the rows that were priced. */
export interface BatchTotals {
  /** Every row, the bad ones included. */
  readonly rows: number;
  readonly rejected: number;
  readonly bsd: number;
  /** Not known if any home has no buyer. */
  readonly absd: number | null;
  readonly total: number | null;
}

/** Adds up rows as they pass. */
export class Tally {
  private rows = 0;
  private rejected = 0;
  private withoutBuyer = 0;
  private bsd = 0;
  private absd = 0;
  private latest: IsoDate = FIRST_DAY;
  private readonly doubts = new Map<Assumption, number>();

  add(result: Result<PricedRow>): void {
    this.rows++;
    if (!result.ok) {
      this.rejected++;
      return;
    }
    const { bsd, absd, date, doubts } = result.value;
    for (const doubt of doubts) this.doubts.set(doubt, (this.doubts.get(doubt) ?? 0) + 1);
    this.bsd += bsd;
    if (absd === undefined) this.withoutBuyer++;
    else this.absd += absd;
    if (date > this.latest) this.latest = date;
  }

  totals(): BatchTotals {
    const { rows, rejected, bsd } = this;
    const absd = this.withoutBuyer > 0 ? null : this.absd;
    return { rows, rejected, bsd, absd, total: absd === null ? null : bsd + absd };
  }

  assumptions(): Assumption[] {
    const doubts = [...this.doubts].map(([doubt, rows]) => ({
      ...doubt,
      message: `${doubt.message} This bears on ${plural(rows, "row")}: see the note column.`,
    }));
    return [...doubts, ...this.noBuyer(), ...lastCheckedNotes(this.latest)];
  }

  private noBuyer(): Assumption[] {
    if (this.withoutBuyer === 0) return [];
    const isAll = this.withoutBuyer === this.rows - this.rejected;
    const where = isAll ? "" : ` for ${formatCount(this.withoutBuyer)} of the rows`;
    const message = `No buyer is given${where}, so absd and total are empty.`;
    const when = 'Add a "buyer" column or, for one buyer throughout';
    return [{ code: "no-buyer", message, remedies: [{ when, option: "buyers" }] }];
  }
}
