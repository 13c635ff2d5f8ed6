import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DataTable, type TableData } from "../data-table.tsx";

const WIDTH_BEFORE_MEASURING = 560;

export interface ChartProps {
  readonly title: string;
  /** What the picture shows, in a sentence, for those who cannot see it. */
  readonly summary: string;
  readonly height?: number;
}

/**
 * A titled picture with its figures in a table. It is drawn in pixels at the width that it has, so
 * its text is the same size on a phone.
 */
export function Chart(
  props: ChartProps & {
    readonly table: TableData;
    readonly legend?: ComponentChildren;
    readonly children: (width: number, height: number) => ComponentChildren;
  },
): JSX.Element {
  const figure = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(WIDTH_BEFORE_MEASURING);
  const [tableShown, setTableShown] = useState(false);
  const { height = 220 } = props;

  useLayoutEffect(() => {
    const measure = (): void => setWidth(figure.current?.clientWidth || WIDTH_BEFORE_MEASURING);
    const observer = new ResizeObserver(measure);
    if (figure.current) observer.observe(figure.current);
    measure();
    return () => observer.disconnect();
  }, []);

  return (
    <figure class="chart" ref={figure}>
      <figcaption>{props.title}</figcaption>
      {props.legend && <p class="chart-key cluster aside">{props.legend}</p>}
      <svg
        role="img"
        aria-label={props.summary}
        viewBox={`0 0 ${width} ${height}`}
        width="100%"
        height={height}
      >
        {props.children(width, height)}
      </svg>
      <details class="screen-only" onToggle={(event) => setTableShown(event.currentTarget.open)}>
        <summary>Show as a table</summary>
        {tableShown && <DataTable caption={props.title} hideCaption {...props.table} />}
      </details>
    </figure>
  );
}

/** Names the solid marks and the dashed line drawn over them. */
export function ObservedAndExpected(props: {
  readonly observed: string;
  readonly expected: string;
}): JSX.Element {
  return (
    <>
      <span>
        <svg width="16" height="10" aria-hidden="true">
          <rect class="chart-observed" y="1" width="16" height="8" />
        </svg>
        {props.observed}
      </span>
      <span>
        <svg width="18" height="10" aria-hidden="true">
          <path class="chart-expected" d="M0 5H18" />
        </svg>
        {props.expected}
      </span>
    </>
  );
}
