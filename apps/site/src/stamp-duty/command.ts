import type { Buyer } from "@reckoner/stamp-duty";
import { flagFor, formatBuyer } from "@reckoner/stamp-duty/internal";

/** The words of the command that takes this input. Each flag is named for its field. */
export function commandFor<Input extends object>(
  name: string,
  { buyers = [], ...input }: Input & { readonly buyers?: readonly Buyer[] | undefined },
): string[] {
  const flags = Object.entries(input).flatMap(([field, value]) => {
    if (value === undefined || value === false || value === "") return [];
    if (value === true) return [flagFor(field)];
    return [value].flat().flatMap((item) => [flagFor(field), String(item)]);
  });
  const buyerFlags = buyers.flatMap((buyer) => ["--buyer", formatBuyer(buyer)]);
  return ["stamp-duty", name, ...flags, ...buyerFlags];
}
