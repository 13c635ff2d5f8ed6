import type { CommandUnknownOpts as AnyCommand, CommanderError } from "@commander-js/extra-typings";
import { listOf, quote } from "@reckoner/values";
import { distance } from "fastest-levenshtein";
import { reportError, usageError } from "./errors.ts";
import { notice } from "./output.ts";
import { commandsWithin, pathOf } from "./route.ts";

type Rewording = readonly [pattern: RegExp, reword: (...parts: string[]) => string];

/** Takes `--output` from `option '-o, --output <file>'`. */
const FLAG = /option '(?:-\w, )?([^ ,']+)[^']*'/.source;

/** commander's messages about a value, in our words. Each goes on to say what is wanted. */
const BAD_VALUES: readonly Rewording[] = [
  [
    new RegExp(`^${FLAG} argument '(.*)' is invalid\\. (.*)`, "s"),
    (flag, value, reason) => `${flag}: ${explain(value, reason)}`,
  ],
  [/^command-argument value '(.*)' is invalid for argument '[^']*'\. (.*)/s, explain],
];

/** commander's messages about the shape of a command line, in our words. */
const BAD_SHAPES: readonly Rewording[] = [
  [
    /^unknown option '(.*)'(?:\n\(Did you mean (?:one of )?(.*)\?\))?$/s,
    (flag, similar) =>
      `Unknown option ${quote(flag)}.${didYouMean(similar ? similar.split(", ") : [])}`,
  ],
  [new RegExp(`^${FLAG} argument missing`), (flag) => `${flag} needs a value.`],
  [/^required option '(.*)' not specified/, (flag) => `${flag} is required.`],
  [/^missing required argument '(.*)'/, (name) => `<${name}> is required.`],
  [
    new RegExp(`^${FLAG} cannot be used with ${FLAG}`),
    (one, other) => `${one} cannot be used with ${other}.`,
  ],
  [
    /^too many arguments.* Expected (\d+) .* got (\d+)/,
    (most, given) =>
      `Too many arguments: this command takes ${most === "0" ? "none" : most}, not ${given}.`,
  ],
];

/** Reports what commander refused, in the layout of our own errors. The status is 2. */
export function reportMisuse(error: CommanderError, path: readonly string[]): void {
  const message = error.message.replace(/^error: /, "");
  const badValue = reworded(message, BAD_VALUES);
  reportError(usageError(badValue ?? reworded(message, BAD_SHAPES) ?? message));
  if (badValue === undefined) pointToHelp(path);
}

/** Suggests the nearest names, those of deeper commands too: `knockout` is under `arithmetic`. */
export function reportUnknownCommand(
  word: string,
  within: AnyCommand,
  path: readonly string[],
): void {
  const typed = word.toLowerCase();
  const candidates = commandsWithin(within)
    .slice(1)
    .map((command) => ({ words: pathOf(command), gap: gap(typed, command.name()) }));
  const least = Math.min(...candidates.map(({ gap }) => gap));
  const nearest = candidates.filter(({ gap }) => gap === least && gap <= mostSlipsIn(typed));
  const similar = nearest.map(({ words }) => quote(words.slice(path.length).join(" ")));

  reportError(usageError(`Unknown command ${quote(word)}.${didYouMean(similar)}`));
  pointToHelp(path);
}

/** The start of a name, as `stamp` is of `stamp-duty`, is as near as one slip. */
function gap(typed: string, name: string): number {
  const slips = distance(typed, name);
  return typed.length >= 3 && name.startsWith(typed) ? Math.min(slips, 1) : slips;
}

/** Two letters swapped count as two slips. */
function mostSlipsIn(typed: string): number {
  return Math.min(3, Math.floor(typed.length / 2));
}

function reworded(message: string, rewordings: readonly Rewording[]): string | undefined {
  for (const [pattern, reword] of rewordings) {
    const match = pattern.exec(message);
    if (match) return reword(...match.slice(1));
  }
  return undefined;
}

function explain(value: string, reason: string): string {
  const choices = /^Allowed choices are (.*)\.$/.exec(reason)?.[1]?.split(", ");
  return choices ? `${quote(value)} is not a choice. Use ${listOf(choices, "or")}.` : reason;
}

function didYouMean(similar: readonly string[]): string {
  return similar.length === 0 ? "" : ` Did you mean ${listOf(similar, "or")}?`;
}

function pointToHelp(path: readonly string[]): void {
  notice({ text: `See "${["reckoner", ...path].join(" ")} --help".`, tone: "quiet" });
}
