import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CopyCommand } from "../../kit/copy.tsx";
import { FileDrop } from "../../kit/fields/file-field.tsx";
import { download } from "../../kit/files.ts";
import { JobStatus, useJob } from "../../kit/jobs/use-job.tsx";
import { workerClient } from "../../kit/jobs/worker-client.ts";
import type { Settling } from "../../kit/remedies.tsx";
import { TABLE_FILES } from "../../kit/table-options.tsx";
import { commandFor } from "../command.ts";
import type { PanelProps } from "../form/entries.ts";
import type { jobs } from "./batch.worker.ts";
import { type BatchChoices, BatchFields, CONTROLS, typedDate } from "./batch-settings.tsx";
import { BatchRows, BatchSheet } from "./batch-sheet.tsx";

const worker = workerClient<typeof jobs>(
  () => new Worker(new URL("./batch.worker.ts", import.meta.url), { type: "module" }),
);

const EXAMPLE_FILE = `address,price,date,buyer,married
1 Example Rise,"$1,200,000",16 Dec 2021,citizen:1,
2 Example Rise,2.4m,Feb 2023,pr:0,
3 Example Rise,"1,850,000",27/04/2023,foreigner,
4 Example Rise,"1,500,000",2025-03-01,citizen:0 + pr:0,yes
`;

/** Long enough to finish typing a column's name. */
const PAUSE_MILLISECONDS = 250;

export function BatchPanel({ today }: PanelProps): JSX.Element {
  const [example] = useState(() => new File([EXAMPLE_FILE], "example.csv"));
  const [file, setFile] = useState(example);
  const [choices, setChoices] = useState<BatchChoices>({ format: "csv" });
  const job = useJob(worker, "price");
  const { format, ...typed } = choices;
  const date = typedDate(choices);
  const settings = date.ok ? { ...typed, date: date.value } : undefined;
  const output = `${file.name.replace(/\.\w+$/, "")}-stamp-duty.${format}`;

  const change = (changes: Partial<BatchChoices>): void => setChoices({ ...choices, ...changes });
  const settling: Settling = {
    controls: CONTROLS,
    settle: (option, value) => change({ [option]: value }),
  };
  /** How one file is read says nothing of the next. */
  const choose = (chosen: File): void => {
    setFile(chosen);
    setChoices({
      format,
      buyers: choices.buyers,
      married: choices.married,
      housing: file === example ? choices.housing : undefined,
    });
  };

  const start = (): void =>
    settings && void job.start({ file, format, settings: { ...settings, today } });
  useEffect(() => {
    if (job.status === "running") job.cancel();
    job.reset();
    const timer = setTimeout(start, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [file, choices]);
  useEffect(() => worker.cancel, []);

  const priced = job.output;
  return (
    <div class="sections">
      <div class="split duty-calculator">
        <div class="stack screen-only">
          <FileDrop label="Choose a file" accept={TABLE_FILES} onFile={choose}>
            or drop one here: CSV or a workbook, with a price on each row. HDB's and URA's files
            work as they are. It stays on this device.
          </FileDrop>
          <BatchFields choices={choices} hasFailed={job.status === "failed"} onChange={change} />
        </div>
        <div class="stack">
          <JobStatus job={job} settling={settling} label={`Pricing ${file.name}`} />
          {job.status === "cancelled" && (
            <button type="button" class="button duty-add" onClick={start}>
              Start again
            </button>
          )}
          {priced && (
            <>
              <BatchSheet
                name={file === example ? "a made-up example" : file.name}
                priced={priced}
                settling={settling}
              >
                <button
                  type="button"
                  class="button primary screen-only"
                  onClick={() => download(output, priced.copy)}
                >
                  Download {output}
                </button>
              </BatchSheet>
              <CopyCommand words={[...commandFor("batch", { ...settings, output }), file.name]} />
            </>
          )}
        </div>
      </div>
      {priced && <BatchRows priced={priced} />}
    </div>
  );
}
