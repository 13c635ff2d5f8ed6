import { type ClaimField, parsePolicy } from "@reckoner/insurance/internal";
import type { Preview } from "@reckoner/insurance/internal/tables";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { flagWords } from "../../kit/command-line.ts";
import { CopyCommand } from "../../kit/copy.tsx";
import { DataTable } from "../../kit/data-table.tsx";
import { SelectField } from "../../kit/fields/choice-field.tsx";
import { errorOf, TextField } from "../../kit/fields/text-field.tsx";
import { JobStatus, useJob } from "../../kit/jobs/use-job.tsx";
import { workerClient } from "../../kit/jobs/worker-client.ts";
import { askToKeep } from "../books.ts";
import type { ImportSettings, jobs } from "./import.worker.ts";
import { describeImport, ImportPlan, SWITCHES } from "./import-plan.tsx";

export const importWorker = workerClient<typeof jobs>(
  () => new Worker(new URL("./import.worker.ts", import.meta.url), { type: "module" }),
);

const NONE = "none";
const FIELDS: readonly { field: ClaimField; label: string; none: string }[] = [
  { field: "amount", label: "Amounts", none: "Choose a column" },
  { field: "policy", label: "Policies", none: "The same for all" },
  { field: "date", label: "Dates", none: "None" },
  { field: "ref", label: "References", none: "None" },
  { field: "vehicle", label: "Vehicles", none: "None" },
  { field: "note", label: "Notes", none: "None" },
];
const DECIMALS = [
  { value: "", label: "Work it out" },
  { value: "point", label: "1,200.50" },
  { value: "comma", label: "1.200,50" },
] as const;
const DATE_ORDERS = [
  { value: "", label: "Work it out" },
  { value: "dmy", label: "Day first" },
  { value: "mdy", label: "Month first" },
] as const;

/** The choice of columns for one table. Each change is tried at once, as a dry run. */
export function ImportForm(props: {
  readonly file: File;
  readonly sheet: string | undefined;
  readonly preview: Preview;
  readonly onImported: (message: string) => void;
}): JSX.Element {
  const { file, sheet, preview } = props;
  const [chosen, setChosen] = useState<ImportSettings>({ columns: preview.usual });
  const [policyText, setPolicyText] = useState("A");
  const trial = useJob(importWorker, "import");
  const real = useJob(importWorker, "import");

  const { columns } = chosen;
  const policy = columns.policy === NONE ? parsePolicy(policyText) : undefined;
  const settings = { ...chosen, sheet, policy: policy?.ok ? policy.value : undefined };
  const isComplete = columns.amount !== NONE && policy?.ok !== false;
  const change = (changes: Partial<ImportSettings>): void =>
    setChosen((earlier) => ({ ...earlier, ...changes }));

  useEffect(() => {
    real.reset();
    if (isComplete) trial.start({ file, settings: { ...settings, dryRun: true } });
    else trial.reset();
  }, [JSON.stringify(settings)]);

  async function bringIn(): Promise<void> {
    const outcome = await real.start({ file, settings });
    // Another tab may have changed the ledger since the trial. A refusal then takes its place.
    if (outcome === undefined || outcome.refusal) return;
    askToKeep();
    props.onImported(`${describeImport(outcome)} from ${file.name}.`);
  }
  const outcome = real.output ?? trial.output;

  return (
    <>
      <div class="sheet stack claims-import">
        <h2>{file.name}</h2>
        <FirstRows preview={preview} taken={Object.values(columns)} />
        <div class="columns">
          {FIELDS.map(({ field, label, none }) => (
            <SelectField
              key={field}
              label={label}
              choices={[
                { value: NONE, label: none },
                ...preview.headers.map((value) => ({ value, label: value })),
              ]}
              value={columns[field] ?? NONE}
              error={
                field === "amount" && columns.amount === NONE
                  ? "Say which column has the amounts."
                  : undefined
              }
              onChange={(header) => change({ columns: { ...columns, [field]: header } })}
            />
          ))}
          {policy && (
            <TextField
              label="Policy for every row"
              value={policyText}
              error={errorOf(policy)}
              onInput={setPolicyText}
            />
          )}
        </div>
        <details open={trial.problem === undefined ? undefined : true}>
          <summary>How numbers and dates are written</summary>
          <div class="columns">
            <SelectField
              label="Numbers"
              choices={DECIMALS}
              value={chosen.decimal ?? ""}
              onChange={(mark) => change({ decimal: mark || undefined })}
            />
            <SelectField
              label="Order of dates"
              choices={DATE_ORDERS}
              value={chosen.dateOrder ?? ""}
              onChange={(order) => change({ dateOrder: order || undefined })}
            />
          </div>
        </details>
        <JobStatus job={trial} label="Checking every row" />
        <ImportPlan
          outcome={outcome}
          settings={settings}
          onChange={change}
          onImport={real.status === "running" ? undefined : bringIn}
        />
        <JobStatus job={real} label="Importing" />
      </div>
      {isComplete && (
        <CopyCommand words={["insurance", "import", file.name, ...wordsOf(settings, preview)]} />
      )}
    </>
  );
}

function FirstRows(props: {
  readonly preview: Preview;
  readonly taken: readonly string[];
}): JSX.Element {
  const { headers, rows } = props.preview;
  const cellOf = (text: string, index: number): JSX.Element => (
    <span class={props.taken.includes(headers[index] ?? "") ? "claims-taken" : "aside"}>
      {text}
    </span>
  );
  return (
    <DataTable
      caption="Its first rows"
      hideCaption
      columns={["Line", ...headers].map((heading) => ({ heading }))}
      rows={rows.map(({ line, cells }) => [line, ...cells.map(cellOf)])}
    />
  );
}

function wordsOf(settings: ImportSettings, { usual }: Preview): string[] {
  const { columns, policy, sheet, decimal, dateOrder } = settings;
  const unusual = FIELDS.filter(
    ({ field }) => columns[field] !== usual[field] && !(field === "policy" && policy),
  );
  return [
    ...flagWords({ policy, sheet, decimal, "date-order": dateOrder }),
    ...unusual.flatMap(({ field }) => flagWords({ [`${field}-column`]: columns[field] })),
    ...SWITCHES.filter(({ name }) => settings[name]).map(({ flag }) => flag),
  ];
}
