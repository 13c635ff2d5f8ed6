import { formatDollars, plural } from "@reckoner/values";
import type { ComponentChildren, JSX } from "preact";
import { Answer, Working } from "../../kit/answer.tsx";
import { DataTable } from "../../kit/data-table.tsx";
import { Notice } from "../../kit/notice.tsx";
import { Assumptions, Said, type Settling } from "../../kit/remedies.tsx";
import type { PricedFile } from "./batch.worker.ts";

/** `bsd`, `absd` and `total` stand just before the last column, `note`. */
const ADDED_COLUMNS = 4;

export function BatchSheet(props: {
  readonly name: string;
  readonly priced: PricedFile;
  readonly settling: Settling;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { totals, firstProblems, assumptions } = props.priced;
  const { rows, rejected, bsd, absd, total } = totals;
  return (
    <div class="duty-sheet stack">
      <Answer
        label={total === null ? "BSD in all" : "Duty in all"}
        value={formatDollars(total ?? bsd)}
      >
        {plural(rows - rejected, "row")} priced, from {props.name}.
      </Answer>
      {absd !== null && (
        <Working
          lines={[
            { label: "Buyer's Stamp Duty (BSD)", value: formatDollars(bsd) },
            { label: "Additional Buyer's Stamp Duty (ABSD)", value: formatDollars(absd) },
          ]}
        />
      )}
      {rejected > 0 && (
        <Notice tone="bad">
          <p>
            <strong>{plural(rejected, "row")} could not be priced.</strong> Each is kept in the
            download, with its reason.
          </p>
          <ul>
            {firstProblems.map((problem) => (
              <li key={problem.line}>
                <Said said={problem} settling={props.settling} />
              </li>
            ))}
          </ul>
        </Notice>
      )}
      <Assumptions assumptions={assumptions} settling={props.settling} />
      {props.children}
    </div>
  );
}

export function BatchRows({ priced }: { readonly priced: PricedFile }): JSX.Element {
  const { header, firstRows, totals } = priced;
  const columns = header.map((heading, index) => ({
    heading,
    figure: index >= header.length - ADDED_COLUMNS && index < header.length - 1,
  }));
  const rows = firstRows.map((cells, index) => [
    index + 1,
    ...cells.map((cell) => (typeof cell === "number" ? formatDollars(cell) : cell)),
  ]);
  const caption = rows.length < totals.rows ? `The first ${rows.length} rows` : "Every row";
  return (
    <section class="stack duty-rows">
      <h2>{caption}</h2>
      <DataTable
        caption={caption}
        hideCaption
        columns={[{ heading: "Row" }, ...columns]}
        rows={rows}
      />
    </section>
  );
}
