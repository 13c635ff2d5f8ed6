import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileDrop } from "../../kit/fields/file-field.tsx";
import { TextField } from "../../kit/fields/text-field.tsx";
import { JobStatus, useJob } from "../../kit/jobs/use-job.tsx";
import { Notice } from "../../kit/notice.tsx";
import { ImportForm, importWorker } from "./import-form.tsx";

/** Brings an insurer's table into the person's own ledger, after showing what that would do. */
export function ImportPanel({ onImported }: { readonly onImported: () => void }): JSX.Element {
  const preview = useJob(importWorker, "preview");
  const [file, setFile] = useState<File>();
  const [sheet, setSheet] = useState("");
  const [done, setDone] = useState<string>();

  const look = (chosen: File, sheetName: string): void => {
    setFile(chosen);
    setSheet(sheetName);
    setDone(undefined);
    preview.start({ file: chosen, sheet: sheetName.trim() || undefined });
  };
  const finish = (message: string): void => {
    setFile(undefined);
    setDone(message);
    preview.reset();
    onImported();
  };

  return (
    <div class="stack">
      <Notice tone="good">{done}</Notice>
      <FileDrop
        label={file ? "Choose another table" : "Choose a table"}
        accept=".csv,.tsv,.txt,.xlsx"
        onFile={(chosen) => look(chosen, "")}
      >
        Or drop a CSV or Excel file here. You will see what it adds to your own claims before
        anything is saved.
      </FileDrop>
      {file && /\.xls[xm]$/i.test(file.name) && (
        <div class="claims-grouping">
          <TextField
            label="Sheet"
            hint="Its name or position. Leave it empty to have it found."
            value={sheet}
            onInput={(name) => look(file, name)}
          />
        </div>
      )}
      <JobStatus job={preview} label="Opening the table" />
      {file && preview.output && (
        <ImportForm
          file={file}
          sheet={sheet.trim() || undefined}
          preview={preview.output}
          onImported={finish}
        />
      )}
    </div>
  );
}
