import type { JSX } from "preact";
import { download, type SpreadsheetFormat } from "./files.ts";
import { type Job, JobStatus } from "./jobs/use-job.tsx";

/** A table to download for Excel or as CSV, written by a worker's job when it is asked for. */
export function TableDownloads<Input>(props: {
  /** The file's name, without its extension. */
  readonly name: string;
  readonly job: Job<Input, Blob>;
  readonly inputFor: (format: SpreadsheetFormat) => Input;
}): JSX.Element {
  async function save(format: SpreadsheetFormat): Promise<void> {
    const table = await props.job.start(props.inputFor(format));
    if (table !== undefined) download(`${props.name}.${format}`, table);
  }

  return (
    <>
      <div class="cluster screen-only">
        <button type="button" class="button primary" onClick={() => save("xlsx")}>
          Download for Excel
        </button>
        <button type="button" class="button" onClick={() => save("csv")}>
          Download as CSV
        </button>
      </div>
      <JobStatus job={props.job} label="Writing the table" />
    </>
  );
}
