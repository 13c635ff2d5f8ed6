import type { JSX } from "preact";

const WIDEST_NAME = 14;

/** The first cell of each row of a table: its name, and a bar for the total that the row gives. */
export function shareCells(
  rows: readonly { readonly name: string; readonly total: number }[],
): JSX.Element[] {
  const greatest = Math.max(...rows.map(({ total }) => total));
  const letters = Math.min(Math.max(...rows.map(({ name }) => name.length)), WIDEST_NAME);
  return rows.map(({ name, total }) => (
    <span
      class="claims-share"
      key={name}
      style={{ "--letters": letters, "--share": total / greatest }}
    >
      <span>{name}</span>
      <span class="claims-bar" />
    </span>
  ));
}
