import type { ImportOutcome } from "@reckoner/insurance/internal";
import { formatCount, listOf, plural } from "@reckoner/values";
import type { JSX } from "preact";
import { Working } from "../../kit/answer.tsx";
import { CheckField } from "../../kit/fields/choice-field.tsx";
import { Notice } from "../../kit/notice.tsx";
import { money } from "../formats.ts";
import { ProblemLines } from "../problem-lines.tsx";
import type { ImportSettings } from "./import.worker.ts";

interface Switch {
  readonly name: "skipInvalid" | "round" | "update" | "again";
  readonly flag: string;
  readonly label: string;
  /** A switch is offered only when it would make a difference. */
  helps(outcome: ImportOutcome): boolean;
}

export const SWITCHES: readonly Switch[] = [
  {
    name: "round",
    flag: "--round",
    label: "Round fractions of a cent",
    helps: ({ problems }) => problems.some(({ code }) => code === "fraction-of-cent"),
  },
  {
    name: "update",
    flag: "--update",
    label: "This is a newer list: amend what has changed, and add only what is new",
    helps: ({ conflicts, refusal }) => conflicts.length > 0 || refusal?.code === "overlap",
  },
  {
    name: "skipInvalid",
    flag: "--skip-invalid",
    label: "Leave those rows out, and import the rest",
    helps: ({ invalid, conflicts, amended }) => invalid > 0 || conflicts.length > amended,
  },
  {
    name: "again",
    flag: "--again",
    label: "These are all new claims: import every row",
    helps: ({ refusal }) =>
      ["already-imported", "overlap", "changed-rows"].includes(refusal?.code ?? ""),
  },
];

/** What an import would do, the ways round whatever stops it, and the button that does it. */
export function ImportPlan(props: {
  /** Nothing while the table is being checked. */
  readonly outcome: (ImportOutcome & { readonly notes: readonly string[] }) | undefined;
  readonly settings: ImportSettings;
  readonly onChange: (changes: Partial<ImportSettings>) => void;
  readonly onImport: (() => void) | undefined;
}): JSX.Element {
  const { outcome, settings } = props;
  // Switches stay once offered, so that one does not vanish from under the hand that clears it.
  const offered = SWITCHES.filter(
    ({ name, helps }) => name in settings || (outcome && helps(outcome)),
  );
  const faults = outcome === undefined ? [] : [...outcome.problems, ...outcome.conflicts];
  const canImport = outcome !== undefined && outcome.added + outcome.amended > 0;

  return (
    <div class="stack claims-plan">
      {(outcome?.refusal || faults.length > 0) && (
        <Notice tone={outcome?.refusal ? "bad" : "caution"}>
          {outcome?.refusal && <p>{outcome.refusal.message}</p>}
          {faults.length > 0 && <ProblemLines problems={faults} />}
        </Notice>
      )}
      {offered.map(({ name, label }) => (
        <CheckField
          key={name}
          label={label}
          checked={settings[name] ?? false}
          onChange={(checked) => props.onChange({ [name]: checked })}
        />
      ))}
      {outcome && !outcome.refusal && <Counts outcome={outcome} />}
      {outcome?.notes.map((note) => (
        <p class="aside" key={note}>
          {note}
        </p>
      ))}
      {canImport && (
        <p>
          <button
            type="button"
            class="button primary"
            disabled={!props.onImport}
            onClick={props.onImport}
          >
            Import into my claims
          </button>
        </p>
      )}
    </div>
  );
}

function Counts({ outcome }: { readonly outcome: ImportOutcome }): JSX.Element {
  const { added, total, amended, unchanged, zero, invalid, conflicts } = outcome;
  const counts: [string, number][] = [
    ["Already in the ledger", unchanged],
    ["Rows of 0, left out", zero],
    ["Bad rows and conflicts, left out", invalid + conflicts.length - amended],
    ["Claims to amend", amended],
  ];
  const lines = counts
    .filter(([, count]) => count > 0)
    .map(([label, count]) => ({ label, value: formatCount(count) }));
  return (
    <div role="status">
      <Working
        lines={[
          ...lines,
          { label: plural(added, "new claim"), value: money(total), kind: "total" },
        ]}
      />
    </div>
  );
}

export function describeImport({ added, total, amended }: ImportOutcome): string {
  const amendments = amended > 0 ? [plural(amended, "amendment")] : [];
  return `Imported ${listOf([`${plural(added, "claim")} for ${money(total)}`, ...amendments])}`;
}
