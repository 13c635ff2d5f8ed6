import type { ComponentChildren, JSX } from "preact";

export interface TableColumn {
  readonly heading: string;
  /** Figures are set on the right, and never broken. */
  readonly figure?: boolean;
}

export interface TableData {
  readonly columns: readonly TableColumn[];
  /** The first cell of each row is its heading. */
  readonly rows: readonly (readonly ComponentChildren[])[];
}

export function DataTable(
  props: TableData & {
    readonly caption: string;
    /** For a table whose heading already says the same. A screen reader still gets the caption. */
    readonly hideCaption?: boolean;
    readonly totals?: readonly ComponentChildren[];
    readonly rowClass?: (index: number) => string | undefined;
  },
): JSX.Element {
  const align = (index: number): string | undefined =>
    props.columns[index]?.figure ? "figure" : undefined;
  const cells = (row: readonly ComponentChildren[]): JSX.Element[] =>
    row.map((cell, index) =>
      index === 0 ? (
        <th scope="row" class={align(index)} key={index}>
          {cell}
        </th>
      ) : (
        <td class={align(index)} key={index}>
          {cell}
        </td>
      ),
    );

  return (
    // biome-ignore lint/a11y: a wide table scrolls, so the keyboard must be able to reach it
    <div class="table-frame" role="group" aria-label={props.caption} tabIndex={0}>
      <table class="data-table">
        <caption class={props.hideCaption ? "visually-hidden" : undefined}>{props.caption}</caption>
        <thead>
          <tr>
            {props.columns.map(({ heading }, index) => (
              <th scope="col" class={align(index)} key={index}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.rows.map((row, index) => (
            <tr class={props.rowClass?.(index)} key={index}>
              {cells(row)}
            </tr>
          ))}
        </tbody>
        {props.totals && (
          <tfoot>
            <tr>{cells(props.totals)}</tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}
