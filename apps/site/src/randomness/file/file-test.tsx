import { holdsNumbers, parseRangeText } from "@reckoner/randomness/batteries";
import { exampleBytes } from "@reckoner/randomness/testing";
import { plural } from "@reckoner/values";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { flagWords } from "../../kit/command-line.ts";
import { CopyCommand } from "../../kit/copy.tsx";
import { ChoiceField } from "../../kit/fields/choice-field.tsx";
import { FileDrop } from "../../kit/fields/file-field.tsx";
import { errorOf, TextField } from "../../kit/fields/text-field.tsx";
import { QueryStatus, useQuery } from "../../kit/jobs/use-query.tsx";
import { Assumptions, ControlFor, type Settling } from "../../kit/remedies.tsx";
import { TABLE_CONTROLS, type TableChoices, TableFields } from "../../kit/table-options.tsx";
import { tester } from "../tester.ts";
import { NumbersVerdict } from "../verdict/verdict.tsx";
import { BitsVerdict } from "./bits-verdict.tsx";

interface Chosen {
  readonly file: File;
  readonly reading: "bits" | "numbers";
}

const READINGS = [
  { value: "bits", label: "Bytes or bits" },
  { value: "numbers", label: "Numbers" },
] as const;
const TELLING_BYTES = 4096;
const CONTROLS = { ...TABLE_CONTROLS, column: { label: "Column" } };

export function FileTest(): JSX.Element {
  const [{ file, reading }, setChosen] = useState(() => example("fair"));
  const [rangeText, setRangeText] = useState("");
  const [table, setTable] = useState<TableChoices & { readonly column?: string }>({});
  const change = (changes: typeof table): void => setTable({ ...table, ...changes });
  const settling: Settling = {
    controls: CONTROLS,
    settle: (option, value) => change({ [option]: value }),
  };
  const range = useMemo(() => parseRangeText(rangeText), [rangeText]);
  const request = useMemo(
    () =>
      reading === "numbers" && range.ok
        ? { file, options: { ...range.value, ...table } }
        : undefined,
    [file, reading, range, table],
  );
  const bitsFile = reading === "bits" ? file : undefined;
  const bits = useQuery(tester, "bits", bitsFile, bitsFile);
  const numbers = useQuery(tester, "numbers", request, request);

  const choose = async (chosen: File): Promise<void> => {
    // A file that cannot be read is reported by the job.
    const opening = await chosen
      .slice(0, TELLING_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    setTable({});
    setChosen({
      file: chosen,
      reading: holdsNumbers(chosen.name, new Uint8Array(opening)) ? "numbers" : "bits",
    });
  };
  const flags = flagWords(request?.options ?? {});

  return (
    <div class="split">
      <div class="stack">
        <FileDrop label="Choose a file" onFile={choose}>
          Or drop one here: raw bytes, a text of 0s and 1s, or a list or table of numbers. It stays
          on this device.
        </FileDrop>
        <div class="cluster">
          <button type="button" class="button small" onClick={() => setChosen(example("fair"))}>
            Fair example
          </button>
          <button type="button" class="button small" onClick={() => setChosen(example("randu"))}>
            RANDU example
          </button>
        </div>
        <ChoiceField
          label="Read it as"
          choices={READINGS}
          value={reading}
          onChange={(chosen) => setChosen({ file, reading: chosen })}
        />
        {reading === "numbers" && (
          <>
            <TextField
              label="Range or dice"
              hint="Such as 1 to 49, d20 or 2d6. Leave it empty to go by the numbers."
              value={rangeText}
              error={errorOf(range)}
              onInput={setRangeText}
            />
            <ControlFor option="column">
              <TextField
                {...CONTROLS.column}
                hint="For a table with several: its header or its position."
                value={table.column ?? ""}
                onInput={(text) => change({ column: text.trim() === "" ? undefined : text })}
              />
            </ControlFor>
            <details>
              <summary>The sheet, and how numbers are written</summary>
              <div class="stack">
                <TableFields choices={table} hasDates={false} onChange={change} />
              </div>
            </details>
          </>
        )}
      </div>

      <div class="sheet stack">
        <QueryStatus
          job={reading === "bits" ? bits : numbers}
          label={`Testing ${file.name}`}
          settling={settling}
        />
        {reading === "numbers" && !range.ok && (
          <p class="aside">Mend what is marked to get a verdict.</p>
        )}
        {bits.output && <BitsVerdict name={file.name} report={bits.output} />}
        {numbers.output && (
          <>
            <NumbersVerdict
              of={`${plural(numbers.output.count, "number")} in ${file.name}`}
              report={numbers.output}
            >
              <Assumptions assumptions={numbers.output.assumptions} settling={settling} />
            </NumbersVerdict>
            <CopyCommand words={["randomness", "test", file.name, ...flags]} />
          </>
        )}
      </div>
    </div>
  );
}

function example(kind: "fair" | "randu"): Chosen {
  return { file: new File([exampleBytes(kind)], `${kind}-example.bin`), reading: "bits" };
}
