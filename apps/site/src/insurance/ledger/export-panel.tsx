import type { Selection } from "@reckoner/insurance/internal";
import { plural } from "@reckoner/values";
import type { JSX } from "preact";
import { CopyCommand } from "../../kit/copy.tsx";
import { download } from "../../kit/files.ts";
import { JobStatus, useJob } from "../../kit/jobs/use-job.tsx";
import { selectionWords } from "../address.ts";
import { money } from "../formats.ts";
import { ledgerWorker } from "../use-view.ts";
import type { View } from "../view.ts";
import { NoClaims } from "./filter-bar.tsx";

const MEDIA_TYPES = {
  csv: "text/csv",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

export function ExportPanel(props: {
  readonly view: View;
  readonly selection: Selection;
}): JSX.Element {
  const { view, selection } = props;
  const { claims, total } = view.listing.report.overall;
  const job = useJob(ledgerWorker, "export");
  const name = view.book === "sample" ? "sample-loss-run" : "loss-run";

  async function save(format: "csv" | "xlsx"): Promise<void> {
    const table = await job.start({ book: view.book, selection, format });
    if (table !== undefined) download(`${name}.${format}`, table, MEDIA_TYPES[format]);
  }

  if (claims === 0) return <NoClaims view={view} />;
  return (
    <>
      <div class="sheet stack">
        <h2>
          A loss run of {plural(claims, "claim")}, for {money(total)}
        </h2>
        <p>One row for each claim that is not voided, to send to an insurer or a broker.</p>
        <div class="cluster">
          <button type="button" class="button primary" onClick={() => save("xlsx")}>
            Download for Excel
          </button>
          <button type="button" class="button" onClick={() => save("csv")}>
            Download as CSV
          </button>
        </div>
        <JobStatus job={job} label="Writing the table" />
      </div>
      <CopyCommand
        words={["insurance", "export", "--output", `${name}.xlsx`, ...selectionWords(selection)]}
      />
    </>
  );
}
