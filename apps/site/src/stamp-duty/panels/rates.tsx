import { ratesOn } from "@reckoner/stamp-duty";
import { type RateTable, rateTables } from "@reckoner/stamp-duty/text";
import { formatDate } from "@reckoner/values";
import type { JSX } from "preact";
import { CopyCommand } from "../../kit/copy.tsx";
import { DataTable } from "../../kit/data-table.tsx";
import { Notice } from "../../kit/notice.tsx";
import { commandFor } from "../command.ts";
import type { PanelProps } from "../form/entries.ts";
import { DateField } from "../form/fields.tsx";
import { formOf } from "../form/form.ts";

export function RatesPanel(page: PanelProps): JSX.Element {
  const form = formOf(page);
  const date = form.date("date");
  const rates = form.settle(() => ratesOn(date));

  return (
    <div class="stack">
      <div class="split screen-only">
        <DateField form={form} name="date" label="Rates on" todayIfEmpty />
      </div>
      {rates && (
        <>
          <h2 class="print-only">Rates on {formatDate(date)}</h2>
          <Notice tone="caution">{rates.notes.map(({ message }) => message).join(" ")}</Notice>
          <div class="columns duty-rates">
            {rateTables(rates).map((table) => (
              <Rates key={table.title} {...table} />
            ))}
          </div>
          <CopyCommand words={commandFor("rates", { date })} />
        </>
      )}
    </div>
  );
}

function Rates({ title, header, rows, footnotes }: RateTable): JSX.Element {
  const columns = header.map((heading, index) => ({ heading, figure: index > 0 }));
  return (
    <div class="sheet stack">
      <DataTable caption={title} columns={columns} rows={rows} />
      <p class="aside">{footnotes.join(" ")}</p>
    </div>
  );
}
