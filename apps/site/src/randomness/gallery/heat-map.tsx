import { formatCount } from "@reckoner/values";
import type { JSX } from "preact";
import { Chart } from "../../kit/charts/chart.tsx";

type Grid = readonly (readonly number[])[];

const SHADES = 12;
const ROOM_FOR_LABELS = 22;
const LABELLED_FACES = [1, 5, 10, 15, 20];

/** A unit square for each count, the first row lowest. Twice the average count is fully inked. */
export function Squares({ grid }: { readonly grid: Grid }): JSX.Element {
  const counts = grid.flat();
  const full = (2 * counts.reduce((total, count) => total + count)) / counts.length;
  const paths = new Array<string>(SHADES + 1).fill("");
  for (const [row, cells] of grid.entries()) {
    for (const [column, count] of cells.entries()) {
      paths[Math.round(SHADES * Math.min(1, count / full))] +=
        `M${column} ${grid.length - 1 - row}h1v1h-1`;
    }
  }
  return (
    <g class="chance-squares">
      <rect width={grid.length} height={grid.length} />
      {paths.map((path, shade) => (
        <path key={shade} d={path} opacity={shade / SHADES} />
      ))}
    </g>
  );
}

export function HeatMap({
  grid,
  summary,
}: {
  readonly grid: Grid;
  readonly summary: string;
}): JSX.Element {
  const faces = grid.map((_, index) => `${index + 1}`);
  const draw = (width: number, height: number): JSX.Element => {
    const side = Math.min(width, height) - ROOM_FOR_LABELS;
    const step = side / grid.length;
    return (
      <g transform={`translate(${ROOM_FOR_LABELS})`}>
        <g transform={`scale(${step})`}>
          <Squares grid={grid} />
        </g>
        {LABELLED_FACES.map((face) => (
          <g key={face}>
            <text x={step * (face - 0.5)} y={side + 16} text-anchor="middle">
              {face}
            </text>
            <text x="-6" y={side - step * (face - 0.5) + 4} text-anchor="end">
              {face}
            </text>
          </g>
        ))}
      </g>
    );
  };
  return (
    <Chart
      title="The two rolls after each 10"
      summary={summary}
      height={260}
      legend="The first goes up and the second across. More ink is more often, in 400,000 rolls."
      table={{
        columns: [
          { heading: "First" },
          ...faces.map((face) => ({ heading: `Then ${face}`, figure: true })),
        ],
        rows: grid.map((cells, row) => [faces[row], ...cells.map(formatCount)]),
      }}
    >
      {draw}
    </Chart>
  );
}
