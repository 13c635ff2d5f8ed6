import type { Buyer } from "@reckoner/stamp-duty";
import { formatBuyer } from "@reckoner/stamp-duty/text";
import { flagWords } from "../kit/command-line.ts";

/** The words of the command that takes this input. Each flag is named for its field. */
export function commandFor<Input extends object>(
  name: string,
  { buyers = [], ...input }: Input & { readonly buyers?: readonly Buyer[] | undefined },
): string[] {
  return ["stamp-duty", name, ...flagWords({ ...input, buyer: buyers.map(formatBuyer) })];
}
