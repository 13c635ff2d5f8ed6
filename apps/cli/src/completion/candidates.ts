import type { CommandUnknownOpts as AnyCommand } from "@commander-js/extra-typings";
import { standardOutput } from "@reckoner/io-node/text";
import { PROFILES } from "@reckoner/stamp-duty/text";
import { createProgram } from "../program.ts";
import { findOption, route } from "../shell/route.ts";

interface Candidate {
  readonly word: string;
  readonly description?: string;
}

/** Answers a completion script. The last of the words is the one being typed. */
export async function printCandidates(words: readonly string[]): Promise<void> {
  const current = words.at(-1) ?? "";
  const before = words.slice(0, -1).filter((word) => !/^--no-colou?r$/.test(word));
  const { command, rest } = route(await createProgram(before[0]), before);

  const wantsId = command.registeredArguments[0]?.name() === "id" && rest.length === 0;
  const ids = wantsId ? (await import("@reckoner/exercises")).EXERCISES : [];

  const lines = [
    ...ids.map(({ id, title }) => ({ word: id, description: title })),
    ...candidates(command, rest.at(-1) ?? "", current),
  ]
    .filter(({ word }) => word.startsWith(current))
    .map(({ word, description }) => (description ? `${word}\t${description}\n` : `${word}\n`));
  standardOutput().write(lines.join(""));
}

function candidates(command: AnyCommand, previous: string, current: string): Candidate[] {
  const awaitingValue = findOption(command, previous);
  if (awaitingValue?.long === "--buyer") return PROFILES.map((word) => ({ word }));
  if (awaitingValue?.required) return choices(awaitingValue);

  const joinedFlag = /^(--[^=]+)=/.exec(current)?.[1];
  if (joinedFlag) return choices(findOption(command, joinedFlag), `${joinedFlag}=`);

  const help = command.createHelp();
  if (current.startsWith("-")) {
    return help
      .visibleOptions(command)
      .flatMap(({ long, description }) => (long ? { word: long, description } : []));
  }
  const commands = help
    .visibleCommands(command)
    .map((inner) => ({ word: inner.name(), description: help.subcommandDescription(inner) }));
  return [...commands, ...command.registeredArguments.flatMap((argument) => choices(argument))];
}

function choices(of: { readonly argChoices?: string[] } | undefined, prefix = ""): Candidate[] {
  return (of?.argChoices ?? []).map((choice) => ({ word: prefix + choice }));
}
