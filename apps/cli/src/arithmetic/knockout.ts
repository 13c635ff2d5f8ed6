import { runKnockout } from "@reckoner/arithmetic";
import { runInTerminal } from "@reckoner/io-node";

export function knockout({ seed }: { readonly seed?: bigint }): Promise<void> {
  return runInTerminal((terminal) => runKnockout(terminal, { seed }));
}
