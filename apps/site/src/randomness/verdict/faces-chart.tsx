import type { HistogramBar } from "@reckoner/randomness/batteries";
import { formatDecimal, formatInterval, placesForIntervals } from "@reckoner/randomness/text";
import { formatCount } from "@reckoner/values";
import type { JSX } from "preact";
import { Chart } from "../../kit/charts/chart.tsx";
import { Axes, plotFor } from "../../kit/charts/plot.tsx";
import { Key } from "../key.tsx";

const WIDEST_BAR = 48;

/** Each value's share, with the interval that its true chance lies in, under its fair share. */
export function FacesChart(props: {
  readonly histogram: readonly HistogramBar[];
  readonly count: number;
  readonly height?: number;
}): JSX.Element {
  const { histogram, count } = props;
  const isOff = ({ expected, interval: [low, high] }: HistogramBar): boolean =>
    expected < low * count || expected > high * count;
  const off = histogram.filter(isOff).map((bar) => bar.label);
  const places = placesForIntervals(histogram);

  const draw = (width: number, height: number): JSX.Element => {
    const tops = histogram.flatMap(({ expected, interval }) => [expected / count, interval[1]]);
    const plot = plotFor(
      [0, ...tops],
      { width, height },
      (share) => `${Number((100 * share).toFixed(2))}%`,
    );
    const slot = (plot.right - plot.left) / histogram.length;
    const thickness = Math.min(slot * 0.7, WIDEST_BAR);
    const cap = Math.min(5, thickness / 3);
    const middle = (index: number): number => plot.left + slot * (index + 0.5);
    const fair = histogram.map(
      ({ expected }, index) => `${middle(index) - slot / 2} ${plot.y(expected / count)}h${slot}`,
    );
    const labels = histogram.map(({ label }, index) => ({
      x: middle(index),
      label: label.replace(/ to .*/, ""),
    }));

    return (
      <>
        <Axes plot={plot} labels={labels} />
        {histogram.map((bar, index) => {
          const [x, top] = [middle(index), plot.y(bar.observed / count)];
          const [low, high] = bar.interval.map(plot.y);
          return (
            <g key={bar.label} class={isOff(bar) ? "chance-face off" : "chance-face"}>
              <title>{`${bar.label}: ${formatCount(bar.observed)}`}</title>
              <rect
                class="chance-seen"
                x={x - thickness / 2}
                y={top}
                width={thickness}
                height={plot.bottom - top}
              />
              <path
                d={`M${x - cap} ${low}h${2 * cap}M${x} ${low}V${high}M${x - cap} ${high}h${2 * cap}`}
              />
            </g>
          );
        })}
        <path class="chart-expected" d={`M${fair.join("L")}`} />
      </>
    );
  };

  return (
    <Chart
      title="How often each value came up"
      summary={
        off.length === 0
          ? "Every value's interval takes in its fair share."
          : `The fair share lies outside the interval of ${off.join(", ")}.`
      }
      height={props.height}
      legend={
        <>
          <Key shape="block" mark="chance-seen">
            Seen
          </Key>
          <Key shape="interval" mark="chart-line">
            Its true chance
          </Key>
          <Key shape="line" mark="chart-expected">
            Fair
          </Key>
        </>
      }
      table={{
        columns: ["Value", "Seen", "Expected", "Its chance lies in"].map((heading, index) => ({
          heading,
          figure: index > 0,
        })),
        rows: histogram.map(({ label, observed, expected, interval }) => [
          label,
          formatCount(observed),
          formatDecimal(expected, 1),
          formatInterval(interval, places),
        ]),
      }}
    >
      {draw}
    </Chart>
  );
}
