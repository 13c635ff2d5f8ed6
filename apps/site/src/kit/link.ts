/** What a link holds: the text of each of a page's fields. */
export type LinkFields<Name extends string> = Readonly<Record<Name, string>>;

const VERSION = "1";
const LONGEST_LINK = 100_000;
const DAMAGED =
  "This link is damaged or cut short, so check what it filled in, or ask for it again.";
const TOO_NEW = "This link was made by a newer version of Reckoner. Reload the page to update it.";

/**
 * The part of a link after `#`, which a browser never sends to the server. A field is left out
 * only if it is empty by default and empty now, so a later change of example alters no link. The
 * version comes last, so that a link which has lost its end can be told.
 */
export function writeLink<Name extends string>(
  fields: LinkFields<Name>,
  defaults: LinkFields<Name>,
): string {
  const given = namesOf(defaults).filter((name) => fields[name] !== "" || defaults[name] !== "");
  return String(
    new URLSearchParams([...given.map((name) => [name, fields[name]]), ["v", VERSION]]),
  );
}

/** Takes as much as can be read, over the defaults. Gives nothing for a plain `#anchor`. */
export function readLink<Name extends string>(
  fragment: string,
  defaults: LinkFields<Name>,
): { fields: LinkFields<Name>; problem?: string } | undefined {
  if (!fragment.includes("=")) return undefined;
  if (fragment.length > LONGEST_LINK) return { fields: defaults, problem: DAMAGED };

  const given = new URLSearchParams(fragment.replace(/^#/, ""));
  const version = given.get("v");
  if (Number(version) > Number(VERSION)) return { fields: defaults, problem: TOO_NEW };

  const fields: Record<Name, string> = { ...defaults };
  for (const name of namesOf(defaults)) fields[name] = given.get(name) ?? defaults[name];
  const isWhole =
    version === VERSION &&
    [...given].every(
      ([name, text]) => (name === "v" || Object.hasOwn(defaults, name)) && !text.includes("\ufffd"),
    );
  return isWhole ? { fields } : { fields, problem: DAMAGED };
}

function namesOf<Name extends string>(fields: LinkFields<Name>): Name[] {
  return Object.keys(fields).filter((name): name is Name => name in fields);
}
