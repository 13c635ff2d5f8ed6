import type { Selection } from "@reckoner/insurance";
import { plural } from "@reckoner/values";
import type { JSX } from "preact";
import { CopyCommand } from "../../kit/copy.tsx";
import { useJob } from "../../kit/jobs/use-job.tsx";
import { TableDownloads } from "../../kit/table-downloads.tsx";
import { selectionWords } from "../address.ts";
import { money } from "../formats.ts";
import { ledgerWorker } from "../use-view.ts";
import type { View } from "../view.ts";
import { NoClaims } from "./filter-bar.tsx";

export function ExportPanel(props: {
  readonly view: View;
  readonly selection: Selection;
}): JSX.Element {
  const { view, selection } = props;
  const { claims, total } = view.listing.report.overall;
  const job = useJob(ledgerWorker, "export");
  const name = view.book === "sample" ? "sample-loss-run" : "loss-run";

  if (claims === 0) return <NoClaims view={view} />;
  return (
    <>
      <div class="sheet stack">
        <h2>
          A loss run of {plural(claims, "claim")}, for {money(total)}
        </h2>
        <p>One row for each claim that is not voided, to send to an insurer or a broker.</p>
        <TableDownloads
          name={name}
          job={job}
          inputFor={(format) => ({ book: view.book, selection, format })}
        />
      </div>
      <CopyCommand
        words={["insurance", "export", "--output", `${name}.xlsx`, ...selectionWords(selection)]}
      />
    </>
  );
}
