import type { History, Schedule } from "./schedule.ts";

/** The rates of Seller's Stamp Duty on property bought from `from`. Earlier purchases pay none. */
export interface SsdSchedule extends Schedule {
  /** For a sale in the first year of ownership, the second, and so on. After that there is none. */
  readonly percentByYear: readonly number[];
}

const THE_ACT = "Stamp Duties Act 1929, section 22A and First Schedule";

export const RESIDENTIAL_SSD_SCHEDULES: History<SsdSchedule> = [
  { from: "2011-01-14", percentByYear: [16, 12, 8, 4], source: THE_ACT },
  { from: "2017-03-11", percentByYear: [12, 8, 4], source: THE_ACT },
  {
    from: "2025-07-04",
    percentByYear: [16, 12, 8, 4],
    source: `${THE_ACT}; Ministry of National Development, 3 July 2025`,
  },
];

export const INDUSTRIAL_SSD_SCHEDULES: History<SsdSchedule> = [
  { from: "2013-01-12", percentByYear: [15, 10, 5], source: THE_ACT },
];
