import { listOf, printable, type Remedy } from "@reckoner/values";

/** A problem or an assumption, as a package gives it. */
interface Remedied {
  readonly message: string;
  readonly remedies?: readonly Remedy[];
}

/** With more values than this to choose among, the message has listed them. */
const MOST_VALUES_SPELT = 2;

/** The flag for a package's option or field: `topDate` is `--top-date`, and `buyers` is `--buyer`. */
export function flagFor(option: string): string {
  if (option === "buyers") return "--buyer";
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** The same, with its remedies added to its message as flags. */
export function withFlags<Said extends Remedied>(said: Said): Said {
  return { ...said, message: [said.message, ...(said.remedies ?? []).map(inFlags)].join(" ") };
}

function inFlags({ when, option, values = [] }: Remedy): string {
  const flag = flagFor(option);
  if (values.length === 0 || values.length > MOST_VALUES_SPELT) return `${when}, use ${flag}.`;
  const uses = values.map(
    (value) => `${flag} ${/^[\w,.-]+$/.test(value) ? value : `"${printable(value)}"`}`,
  );
  return `${when}, use ${listOf(uses, "or")}.`;
}
