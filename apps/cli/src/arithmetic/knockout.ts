import { runKnockout } from "@reckoner/arithmetic";
import type { ClassListOptions } from "@reckoner/arithmetic/tables";
import { runInTerminal } from "@reckoner/io-node";
import { usageError } from "../shell/errors.ts";

interface KnockoutFlags extends ClassListOptions {
  readonly names?: string;
  readonly seed?: bigint;
}

export async function knockout(flags: KnockoutFlags): Promise<void> {
  if (flags.names === undefined && (flags.nameColumn ?? flags.sheet) !== undefined) {
    throw usageError("--name-column and --sheet go with --names. Give the class list too.");
  }
  const names =
    flags.names === undefined
      ? undefined
      : await (await import("./class-list.ts")).namesIn(flags.names, flags);
  await runInTerminal((terminal) => runKnockout(terminal, { seed: flags.seed, names }));
}
