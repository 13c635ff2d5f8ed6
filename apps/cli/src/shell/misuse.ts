import type { CommandUnknownOpts as AnyCommand, CommanderError } from "@commander-js/extra-typings";
import { type Failure, listOf, quote } from "@reckoner/values";
import { distance } from "fastest-levenshtein";
import { usageError } from "./errors.ts";
import { commandsWithin, pathOf } from "./route.ts";

/** commander wraps our reason in words that repeat the value, however long that is. */
const OUR_REASON =
  /^(?:option '(?:-\w, )?(\S+) |command-argument).*' is invalid(?: for argument '.*?')?\. (?!Allowed)(.*)/s;

/** What commander refused, in its own words. */
export function misuse(error: CommanderError, path: readonly string[]): Failure {
  const message = error.message.replace(/^error: /, "").replace("\n(", " (");
  if (error.code !== "commander.invalidArgument") {
    return usageError(`${message.replace(/(?<![.)])$/, ".")} ${help(path)}`);
  }
  const [, flag, reason = message] = OUR_REASON.exec(message) ?? [];
  return usageError(reason, flag);
}

/** Suggests the nearest names, those of deeper commands too: `knockout` is under `arithmetic`. */
export function unknownCommand(word: string, within: AnyCommand, path: readonly string[]): Failure {
  const typed = word.toLowerCase();
  const candidates = commandsWithin(within)
    .slice(1)
    .map((command) => ({ words: pathOf(command), gap: gap(typed, command.name()) }));
  const least = Math.min(...candidates.map(({ gap }) => gap));
  const nearest = candidates.filter(({ gap }) => gap === least && gap <= mostSlipsIn(typed));
  const similar = nearest.map(({ words }) => quote(words.slice(path.length).join(" ")));

  const suggestion = similar.length === 0 ? "" : ` Did you mean ${listOf(similar, "or")}?`;
  return usageError(`Unknown command ${quote(word)}.${suggestion} ${help(path)}`);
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

function help(path: readonly string[]): string {
  return `See "${["reckoner", ...path].join(" ")} --help".`;
}
