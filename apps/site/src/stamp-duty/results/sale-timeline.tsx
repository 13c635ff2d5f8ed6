import type { SaleAssessment } from "@reckoner/stamp-duty";
import { daysBetween, formatDate, formatDollars } from "@reckoner/values";
import type { JSX } from "preact";
import { Chart } from "../../kit/charts/chart.tsx";
import { DataTable } from "../../kit/data-table.tsx";
import { shortDate } from "./due-stamp.tsx";
import { Staircase } from "./staircase.tsx";

const COLUMNS = [
  { heading: "Sold from" },
  { heading: "Rate", figure: true },
  { heading: "SSD", figure: true },
];

/** How much of the time without SSD is drawn. */
const DAYS_SHOWN_FREE = 270;

export function SaleTimeline({ duty }: { readonly duty: SaleAssessment }): JSX.Element | null {
  const { steps, bought, date, freeFrom } = duty;
  if (steps.length === 1) return null;

  const day = (when: string): number => daysBetween(bought, when);
  const stairs = steps.map(({ from, percent, ssd, isCurrent }, index) => {
    const next = steps[index + 1];
    const end = next ? day(next.from) : day(from) + DAYS_SHOWN_FREE;
    return { start: day(from), end, percent, amount: formatDollars(ssd), isPale: !isCurrent };
  });
  const marks = steps.toReversed().map(({ from }) => ({ at: day(from), label: shortDate(from) }));
  const pointer = { at: day(date), label: `Sold ${shortDate(date)}` };
  const table = {
    columns: COLUMNS,
    rows: steps.map((step) => [formatDate(step.from), `${step.percent}%`, formatDollars(step.ssd)]),
  };

  return (
    <section class="stack">
      <h2>Free of SSD from {formatDate(freeFrom)}</h2>
      <p class="aside">
        The rate falls on each anniversary of the purchase. A sale on the day itself already pays
        the lower rate.
      </p>
      <div class="sheet squared">
        <Chart
          title="The same sale, year by year"
          summary={`The rate steps down through ${steps.map(({ percent }) => `${percent}%`).join(", ")}.`}
          height={250}
          table={table}
        >
          {(width, height) => <Staircase {...{ stairs, marks, pointer, width, height }} />}
        </Chart>
      </div>
      <div class="print-only">
        <DataTable caption="Each rate and its first day" hideCaption {...table} />
      </div>
    </section>
  );
}
