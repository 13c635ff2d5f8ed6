import { formatCount, type IsoDate, type Result } from "@reckoner/values";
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

  add(result: Result<PricedRow>): void {
    this.rows++;
    if (!result.ok) {
      this.rejected++;
      return;
    }
    const { bsd, absd, date } = result.value;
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

  notes(): string[] {
    const unchecked = lastCheckedNotes(this.latest).map(({ message }) => message);
    if (this.withoutBuyer === 0) return unchecked;
    const isAll = this.withoutBuyer === this.rows - this.rejected;
    const where = isAll ? "" : ` for ${formatCount(this.withoutBuyer)} of the rows`;
    const advice = 'Give --buyer, or a "buyer" column.';
    return [`No buyer is given${where}, so absd and total are empty. ${advice}`, ...unchecked];
  }
}
