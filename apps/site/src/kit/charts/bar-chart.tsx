import type { JSX } from "preact";
import { Chart, type ChartProps, ObservedAndExpected } from "./chart.tsx";
import { Axes, formatFigure, plotFor } from "./plot.tsx";

const WIDEST_BAR = 56;

export interface Bar {
  readonly label: string;
  readonly value: number;
  readonly expected?: number;
}

/** Upright bars from 0, with what was expected, if anything, drawn over them. */
export function BarChart(
  props: ChartProps & {
    readonly bars: readonly Bar[];
    /** What the labels, the values and any expected values are: the table's headings. */
    readonly names: { readonly label: string; readonly value: string; readonly expected?: string };
    readonly format?: (value: number) => string;
    /** A shorter form for the axis. */
    readonly formatTick?: (value: number) => string;
  },
): JSX.Element {
  const { bars, names, format = formatFigure, formatTick = format } = props;
  const headings = [names.label, names.value, ...(names.expected ? [names.expected] : [])];
  const table = {
    columns: headings.map((heading, index) => ({ heading, figure: index > 0 })),
    rows: bars.map(({ label, value, expected = 0 }) =>
      [label, format(value), format(expected)].slice(0, headings.length),
    ),
  };
  const legend = names.expected && (
    <ObservedAndExpected observed={names.value} expected={names.expected} />
  );

  const draw = (width: number, height: number): JSX.Element => {
    const values = bars.flatMap(({ value, expected = 0 }) => [value, expected]);
    const plot = plotFor([0, ...values], { width, height }, formatTick);
    const slot = (plot.right - plot.left) / bars.length;
    const thickness = Math.min(slot * 0.78, WIDEST_BAR);
    const middle = (index: number): number => plot.left + slot * (index + 0.5);
    const steps = bars.map(
      ({ expected = 0 }, index) => `${middle(index) - slot / 2} ${plot.y(expected)}h${slot}`,
    );

    return (
      <>
        <Axes plot={plot} labels={bars.map(({ label }, index) => ({ x: middle(index), label }))} />
        {bars.map(({ label, value }, index) => (
          <rect
            class="chart-observed"
            key={index}
            x={middle(index) - thickness / 2}
            y={plot.y(value)}
            width={thickness}
            height={plot.bottom - plot.y(value)}
          >
            <title>{`${label}: ${format(value)}`}</title>
          </rect>
        ))}
        {legend && steps.length > 0 && <path class="chart-expected" d={`M${steps.join("L")}`} />}
      </>
    );
  };

  return (
    <Chart {...props} table={table} legend={legend}>
      {draw}
    </Chart>
  );
}
