import type { History, Schedule } from "./schedule.ts";

/** A rate on the part of a value that lies above `over` dollars and below the next band. */
export interface Band {
  readonly over: number;
  readonly percent: number;
}

/** The scales of Buyer's Stamp Duty. */
export interface BsdSchedule extends Schedule {
  readonly residential: readonly Band[];
  /** Left out while one scale served all property, when mixed use was not divided either. */
  readonly nonResidential?: readonly Band[];
}

const UP_TO_3 = [
  { over: 0, percent: 1 },
  { over: 180_000, percent: 2 },
  { over: 360_000, percent: 3 },
];
const UP_TO_4 = [...UP_TO_3, { over: 1_000_000, percent: 4 }];
const UP_TO_5 = [...UP_TO_4, { over: 1_500_000, percent: 5 }];
const UP_TO_6 = [...UP_TO_5, { over: 3_000_000, percent: 6 }];

export const BSD_SCHEDULES: History<BsdSchedule> = [
  {
    from: "2014-02-22",
    residential: UP_TO_3,
    source: "Stamp Duties Act 1929, First Schedule, as amended by S 96/2014",
  },
  {
    from: "2018-02-20",
    change: "A 4% band for homes",
    optionsExercisedBy: "2018-03-12",
    residential: UP_TO_4,
    nonResidential: UP_TO_3,
    source: "Stamp Duties Act 1929, First Schedule, as amended by S 87/2018; transition S 88/2018",
  },
  {
    from: "2023-02-15",
    change: "Higher top bands",
    optionsExercisedBy: "2023-03-07",
    residential: UP_TO_6,
    nonResidential: UP_TO_5,
    source: "Stamp Duties Act 1929, First Schedule; transition S 69/2023",
  },
];
