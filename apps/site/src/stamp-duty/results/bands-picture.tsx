import type { PurchaseAssessment } from "@reckoner/stamp-duty";
import { formatAmount } from "@reckoner/stamp-duty/text";
import { formatDollars } from "@reckoner/values";
import type { JSX } from "preact";
import { Chart } from "../../kit/charts/chart.tsx";
import { type Stair, Staircase } from "./staircase.tsx";

const COLUMNS = [
  { heading: "Band" },
  { heading: "Rate", figure: true },
  { heading: "BSD", figure: true },
];

export function BandsPicture({ duty }: { readonly duty: PurchaseAssessment }): JSX.Element {
  const bands = duty.working.bsd;
  const stairs: Stair[] = [];
  for (const band of bands) {
    const start = stairs.at(-1)?.end ?? 0;
    const isPale = band.reason !== bands[0]?.reason;
    const amount = formatDollars(Math.floor(band.amount));
    stairs.push({ start, end: start + band.value, percent: band.percent, amount, isPale });
  }
  const marks = stairs.toReversed().map(({ end }) => ({ at: end, label: roughly(end) }));
  const rows = bands.map((band) => [
    [formatDollars(band.value), band.reason].filter(Boolean).join(", "),
    `${band.percent}%`,
    formatAmount(band),
  ]);

  return (
    <section class="stack">
      <h2>Band by band</h2>
      <p class="aside">
        A higher rate falls only on the part of the value inside its band, so each block's area is
        its duty. {stairs.some(({ isPale }) => isPale) && "The pale part is not residential."}
      </p>
      <div class="sheet squared">
        <Chart
          title={`BSD of ${formatDollars(duty.bsd)} on ${formatDollars(duty.value)}`}
          summary={`Steps of ${bands.map(({ percent }) => `${percent}%`).join(", ")}, each as wide as its band.`}
          height={270}
          table={{ columns: COLUMNS, rows }}
        >
          {(width, height) => (
            <Staircase stairs={stairs} marks={marks} width={width} height={height} />
          )}
        </Chart>
      </div>
    </section>
  );
}

/** `"$180k"`, `"$1.25m"`. */
function roughly(dollars: number): string {
  const [unit, suffix] = dollars >= 1e6 ? [1e6, "m"] : dollars >= 1e3 ? [1e3, "k"] : [1, ""];
  return `$${Number((dollars / unit).toFixed(2))}${suffix}`;
}
