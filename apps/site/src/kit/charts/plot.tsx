import { nice, ticks } from "d3-array";
import type { JSX } from "preact";

/** The width of one character of a chart's text, in pixels. */
export const CHARACTER_WIDTH = 6.7;

const TICK_COUNT = 4;
const TOP = 8;
const ROOM_FOR_LABELS = 22;

/** The area inside the axes, and where a value falls in it. */
export interface Plot {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly ticks: readonly { readonly y: number; readonly label: string }[];
  y(value: number): number;
}

/** Fits an upright axis with round ends around the values. */
export function plotFor(
  values: readonly number[],
  size: { readonly width: number; readonly height: number },
  format: (value: number) => string,
): Plot {
  const least = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const most = values.reduce((a, b) => Math.max(a, b), least);
  const [low, high] = nice(least, most > least ? most : least + 1, TICK_COUNT);
  const bottom = size.height - ROOM_FOR_LABELS;
  const y = (value: number): number => bottom - ((value - low) / (high - low)) * (bottom - TOP);

  const areWhole = values.every(Number.isInteger);
  const marks = ticks(low, high, TICK_COUNT)
    .filter((value) => !areWhole || Number.isInteger(value))
    .map((value) => ({ y: y(value), label: format(value) }));
  const longest = Math.max(...marks.map(({ label }) => label.length));
  return { left: longest * CHARACTER_WIDTH + 8, right: size.width, bottom, ticks: marks, y };
}

/** The ruled lines and their values, and as many of the labels along the bottom as fit. */
export function Axes(props: {
  readonly plot: Plot;
  readonly labels: readonly { readonly x: number; readonly label: string }[];
}): JSX.Element {
  const { left, right, bottom, ticks: marks } = props.plot;
  const widest = props.labels.reduce((most, { label }) => Math.max(most, label.length), 1);
  const room = widest * CHARACTER_WIDTH + 8;
  const every = Math.ceil((props.labels.length * room) / Math.max(right - left, 1));
  const inside = (x: number, label: string): number =>
    Math.min(x, right - (label.length * CHARACTER_WIDTH) / 2);

  return (
    <g>
      {marks.map(({ y, label }) => (
        <g key={y}>
          <path class="chart-rule" d={`M${left} ${y}H${right}`} />
          <text x={left - 8} y={y + 4} text-anchor="end">
            {label}
          </text>
        </g>
      ))}
      <path class="chart-axis" d={`M${left} ${bottom}H${right}`} />
      {props.labels
        .filter((_, index) => index % every === 0)
        .map(({ x, label }) => (
          <text key={x} x={inside(x, label)} y={bottom + 16} text-anchor="middle">
            {label}
          </text>
        ))}
    </g>
  );
}

/** Up to two decimal places, with commas. */
export function formatFigure(value: number): string {
  return value.toLocaleString("en-GB", { maximumFractionDigits: 2 });
}
