import { type Experiment, settle } from "@reckoner/randomness/testing";
import { formatDecimal } from "@reckoner/randomness/text";
import { formatCount } from "@reckoner/values";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Chart } from "../../kit/charts/chart.tsx";
import { Axes, formatFigure, plotFor } from "../../kit/charts/plot.tsx";
import { Key } from "../key.tsx";

/** One stream's running average, inside the funnel that fair streams keep to. */
export function SettlingChart({ experiment }: { readonly experiment: Experiment }): JSX.Element {
  const { min, max, seed } = experiment;
  const { midpoint, points } = useMemo(() => settle({ min, max, seed }), [min, max, seed]);
  const decades = points.filter(({ count }) => Number.isInteger(Math.log10(count)));

  const draw = (width: number, height: number): JSX.Element => {
    const plot = plotFor([min, max], { width, height }, formatFigure);
    const x = (count: number): number =>
      plot.left + ((plot.right - plot.left) * Math.log10(count)) / (decades.length - 1);
    const trace = (which: "average" | "low" | "high"): string[] =>
      points.map((point) => `${x(point.count).toFixed(1)},${plot.y(point[which]).toFixed(1)}`);
    return (
      <>
        <polygon
          class="chance-funnel"
          points={[...trace("high"), ...trace("low").reverse()].join(" ")}
        />
        <Axes
          plot={plot}
          labels={decades.map(({ count }) => ({ x: x(count), label: formatCount(count) }))}
        />
        <path class="chart-expected" d={`M${plot.left} ${plot.y(midpoint)}H${plot.right}`} />
        <polyline class="chart-line" points={trace("average").join(" ")} />
      </>
    );
  };

  return (
    <Chart
      title="The average as the count grows"
      summary={`The average wanders at first, and then closes in on ${formatFigure(midpoint)}.`}
      height={240}
      legend={
        <>
          <Key shape="line" mark="chart-line">
            Average so far
          </Key>
          <Key shape="line" mark="chart-expected">
            The middle
          </Key>
          <Key shape="block" mark="chance-funnel">
            Where 19 in 20 would be
          </Key>
        </>
      }
      table={{
        columns: ["Numbers", "Average", "19 in 20 lie from", "To"].map((heading, index) => ({
          heading,
          figure: index > 0,
        })),
        rows: decades.map(({ count, average, low, high }) => [
          formatCount(count),
          ...[average, low, high].map((figure) => formatDecimal(figure, 3)),
        ]),
      }}
    >
      {draw}
    </Chart>
  );
}
