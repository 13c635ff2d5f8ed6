import type { ExperimentResult } from "@reckoner/randomness/testing";
import { formatDecimal } from "@reckoner/randomness/text";
import { formatCount } from "@reckoner/values";
import type { JSX } from "preact";
import { Chart } from "../../kit/charts/chart.tsx";
import { Axes, CHARACTER_WIDTH, plotFor } from "../../kit/charts/plot.tsx";
import { Key } from "../key.tsx";

/** So that the first few counters are not drawn huge. */
const LEAST_ROWS = 12;
const ROUND_STEPS = [1, 2, 5, 10, 20];

/** A counter for each run, piled up by its average, under the shape that they should make. */
export function PileChart({ result }: { readonly result: ExperimentResult }): JSX.Element {
  const { piles, centre, runs, places, timesSame } = result;
  const labelOf = (average: number): string => formatDecimal(average, places);

  const draw = (width: number, height: number): JSX.Element => {
    const tallest = Math.ceil(Math.max(...piles.flatMap((pile) => [pile.observed, pile.expected])));
    const plot = plotFor([0, LEAST_ROWS, tallest], { width, height }, formatCount);
    const slot = (plot.right - plot.left) / piles.length;
    const row = plot.y(0) - plot.y(1);
    const middle = (pile: number): number => plot.left + slot * (pile + 0.5);
    const across = Math.min(slot * 0.84, Math.max(row * 0.84, 14));
    const down = Math.min(across, row - Math.min(2, row * 0.16));
    const labels = piles.map(({ average }, pile) => ({ x: middle(pile), label: labelOf(average) }));
    const room = CHARACTER_WIDTH * Math.max(...labels.map(({ label }) => label.length)) + 24;
    // Counted from the centre, so that the middle of the range is always labelled.
    const every = ROUND_STEPS.find((step) => step * slot >= room) ?? piles.length;
    const heights = piles.map(() => 0);
    const curve = piles.map(({ expected }, pile) => `${middle(pile)} ${plot.y(expected)}`);

    return (
      <>
        <Axes plot={plot} labels={labels.filter((_, pile) => (pile - centre) % every === 0)} />
        {runs.map(({ pile, same }, run) => {
          const level = heights[pile] ?? 0;
          heights[pile] = level + 1;
          return (
            <rect
              key={run}
              class={`chance-counter ${same ? "same" : ""} ${run === runs.length - 1 ? "latest" : ""}`}
              style={{ "--turn": runs.length - run > 1 ? run % 100 : 0 }}
              x={middle(pile) - across / 2}
              y={plot.y(level + 0.5) - down / 2}
              width={across}
              height={down}
              rx={down / 2}
            />
          );
        })}
        <path class="chart-expected" d={`M${curve.join("L")}`} />
      </>
    );
  };

  return (
    <Chart
      title="Where each run’s average fell"
      summary={`${runs.length} averages piled round the middle of the range, of which ${timesSame} were the same as it.`}
      height={250}
      legend={
        <>
          <Key shape="dot" mark="chance-counter same">
            The same
          </Key>
          <Key shape="dot" mark="chance-counter">
            Different
          </Key>
          <Key shape="line" mark="chart-expected">
            Expected
          </Key>
        </>
      }
      table={{
        columns: [
          { heading: "Average, about" },
          { heading: "Runs", figure: true },
          { heading: "Expected", figure: true },
        ],
        rows: piles.map((pile) => [
          labelOf(pile.average),
          formatCount(pile.observed),
          formatDecimal(pile.expected, 1),
        ]),
      }}
    >
      {draw}
    </Chart>
  );
}
