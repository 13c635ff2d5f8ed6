import { runKnockout } from "@reckoner/arithmetic";
import type { ClassListOptions } from "@reckoner/arithmetic/internal/tables";
import { runInTerminal } from "@reckoner/io-node";

interface KnockoutFlags extends ClassListOptions {
  readonly names?: string;
  readonly seed?: bigint;
}

export async function knockout(flags: KnockoutFlags): Promise<void> {
  const names =
    flags.names === undefined
      ? undefined
      : await (await import("./class-list.ts")).namesIn(flags.names, flags);
  await runInTerminal((terminal) => runKnockout(terminal, { seed: flags.seed, names }));
}
