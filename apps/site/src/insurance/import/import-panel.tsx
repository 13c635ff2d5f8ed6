import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileDrop } from "../../kit/fields/file-field.tsx";
import { Notice } from "../../kit/notice.tsx";
import { TABLE_FILES } from "../../kit/table-options.tsx";
import { ImportForm } from "./import-form.tsx";

/** Brings an insurer's table into the person's own ledger, after showing what that would do. */
export function ImportPanel({ onImported }: { readonly onImported: () => void }): JSX.Element {
  // Each choice of a file, even of the same one, starts a form of its own.
  const [chosen, setChosen] = useState<{ file: File; count: number }>();
  const [done, setDone] = useState<string>();

  const choose = (file: File): void => {
    setChosen({ file, count: (chosen?.count ?? 0) + 1 });
    setDone(undefined);
  };
  const finish = (message: string): void => {
    setChosen(undefined);
    setDone(message);
    onImported();
  };

  return (
    <div class="stack">
      <Notice tone="good">{done}</Notice>
      <FileDrop
        label={chosen ? "Choose another table" : "Choose a table"}
        accept={TABLE_FILES}
        onFile={choose}
      >
        Or drop a CSV file or a workbook here. You will see what it adds to your own claims before
        anything is saved.
      </FileDrop>
      {chosen && <ImportForm key={chosen.count} file={chosen.file} onImported={finish} />}
    </div>
  );
}
