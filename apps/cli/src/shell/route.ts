import type { CommandUnknownOpts as AnyCommand, Option } from "@commander-js/extra-typings";

/** Where a command line leads. */
export interface Route {
  readonly command: AnyCommand;
  /** The names that lead to the command, such as `["insurance", "summary"]`. */
  readonly path: readonly string[];
  /** All the other words, in order. */
  readonly rest: readonly string[];
  /** A word that stands where a command's name should, and is none. */
  readonly stranger?: string;
}

/**
 * Picks the commands' names out from among the flags. The last command then gets every flag, and
 * uses or refuses it: left to commander, `--file` in `insurance --file x summary` would be lost.
 */
export function route(program: AnyCommand, words: readonly string[]): Route {
  let command = program;
  const path: string[] = [];
  const flags: string[] = [];
  const unread = [...words];

  while (command.commands.length > 0 && unread[0] !== undefined) {
    const word = unread[0];
    const named = command.commands.find((inner) =>
      [inner.name(), ...inner.aliases()].includes(word),
    );
    if (named) {
      command = named;
      path.push(named.name());
      unread.shift();
    } else if (["help", "--help", "-h"].includes(word)) {
      flags.push("--help");
      unread.shift();
    } else if (word.startsWith("-")) {
      const option = findOption(command, word.replace(/=.*/s, ""));
      if (option === undefined) break;
      flags.push(...unread.splice(0, option.required && !word.includes("=") ? 2 : 1));
    } else {
      if (command.registeredArguments.length > 0) break;
      return { command, path, rest: [...flags, ...unread], stranger: word };
    }
  }
  return { command, path, rest: [...flags, ...unread] };
}

/** The command, then its commands, then theirs. */
export function commandsWithin(command: AnyCommand): AnyCommand[] {
  return [command, ...command.commands.flatMap(commandsWithin)];
}

/** The words that run a command, after `reckoner`. */
export function pathOf(command: AnyCommand): string[] {
  return command.parent ? [...pathOf(command.parent), command.name()] : [];
}

/** The flag as this command declares it, or else as one inside it does. */
export function findOption(command: AnyCommand, flag: string): Option | undefined {
  return commandsWithin(command)
    .flatMap((inner) => inner.options)
    .find((option) => option.long === flag || option.short === flag);
}
