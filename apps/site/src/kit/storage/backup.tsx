import { accept, formatDate, isIsoDate } from "@reckoner/values";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { FileButton } from "../fields/file-field.tsx";
import { download } from "../files.ts";
import { messageOf, Notice } from "../notice.tsx";
import { localDate } from "../today.ts";
import type { StoredFormat } from "./stored.ts";
import { useStored } from "./use-stored.ts";

interface Outcome {
  readonly tone: "good" | "bad";
  readonly text: string | undefined;
}

/** Download and restore for something kept in the browser, with the date of the last download. */
export function Backup(props: {
  /** The key of what is kept. */
  readonly of: string;
  readonly fileName: string;
  readonly content: () => BlobPart | Promise<BlobPart>;
  readonly restoreLabel?: string;
  /** Whether several files can be restored at once. */
  readonly multiple?: boolean;
  /** Resolves to a line that says what was restored, or rejects with the reason. */
  readonly onRestore: (file: File) => Promise<string | undefined>;
}): JSX.Element {
  const last = useStored(useMemo(() => lastDownloadOf(props.of), [props.of]));
  const [outcomes, setOutcomes] = useState<readonly Outcome[]>([]);
  // Files chosen together all start before any ends, so each keeps its own line.
  const attempt = async (work: () => Promise<string | undefined>): Promise<void> => {
    setOutcomes([]);
    const outcome = await work().then(
      (text): Outcome => ({ tone: "good", text }),
      (error: unknown): Outcome => ({ tone: "bad", text: messageOf(error) }),
    );
    setOutcomes((earlier) => [...earlier, outcome]);
  };
  const save = async (): Promise<undefined> => {
    download(props.fileName, await props.content());
    await last.update(() => localDate());
  };

  return (
    <div class="stack screen-only">
      <div class="cluster">
        <button type="button" class="button small" onClick={() => attempt(save)}>
          Download {props.fileName}
        </button>
        <FileButton
          small
          multiple={props.multiple}
          label={props.restoreLabel ?? "Restore from a file"}
          onFile={(file) => attempt(() => props.onRestore(file))}
        />
        <span class="aside">
          {last.value === "" ? "Not downloaded yet." : `Last downloaded ${formatDate(last.value)}.`}
        </span>
      </div>
      {(["bad", "good"] as const).map((tone) => (
        <Notice tone={tone} key={tone}>
          {outcomes.flatMap((each) => (each.tone === tone && each.text) || []).join(" ")}
        </Notice>
      ))}
    </div>
  );
}

function lastDownloadOf(key: string): StoredFormat<string> {
  return {
    key: `downloaded/${key}`,
    version: 1,
    initial: "",
    parse: (data) => accept(typeof data === "string" && isIsoDate(data) ? data : ""),
  };
}
