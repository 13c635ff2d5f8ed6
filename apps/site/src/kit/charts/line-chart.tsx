import type { JSX } from "preact";
import { Chart, type ChartProps, ObservedAndExpected } from "./chart.tsx";
import { Axes, formatFigure, plotFor } from "./plot.tsx";

const MOST_DOTS = 40;

/** A line through evenly spaced points, with a level to compare it with, if there is one. */
export function LineChart(
  props: ChartProps & {
    readonly points: readonly { readonly label: string; readonly value: number }[];
    /** What the labels and the values are: the table's headings. */
    readonly names: { readonly label: string; readonly value: string };
    readonly expected?: { readonly name: string; readonly value: number };
    /** Values that the axis must reach, such as 0 and 100. */
    readonly span?: readonly number[];
    readonly format?: (value: number) => string;
  },
): JSX.Element {
  const { points, names, expected, span = [], format = formatFigure } = props;
  const table = {
    columns: [{ heading: names.label }, { heading: names.value, figure: true }],
    rows: points.map(({ label, value }) => [label, format(value)]),
  };
  const legend = expected && (
    <ObservedAndExpected observed={names.value} expected={expected.name} />
  );

  const draw = (width: number, height: number): JSX.Element => {
    const values = [...points, ...(expected ? [expected] : [])].map(({ value }) => value);
    const plot = plotFor([...values, ...span], { width, height }, format);
    const slot = (plot.right - plot.left) / points.length;
    const placed = points.map(({ label, value }, index) => ({
      label,
      x: plot.left + slot * (index + 0.5),
      y: plot.y(value),
    }));

    return (
      <>
        <Axes plot={plot} labels={placed} />
        {expected && (
          <path
            class="chart-expected"
            d={`M${plot.left} ${plot.y(expected.value)}H${plot.right}`}
          />
        )}
        <polyline class="chart-line" points={placed.map(({ x, y }) => `${x},${y}`).join(" ")} />
        {placed.length <= MOST_DOTS &&
          placed.map(({ x, y }) => <circle class="chart-observed" key={x} cx={x} cy={y} r="3" />)}
      </>
    );
  };

  return (
    <Chart {...props} table={table} legend={legend}>
      {draw}
    </Chart>
  );
}
