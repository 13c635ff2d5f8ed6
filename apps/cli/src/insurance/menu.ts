import { runInsurance } from "@reckoner/insurance";
import { runInTerminal, textFile } from "@reckoner/io-node";

export function menu(flags: { readonly file: string; readonly resume?: boolean }): Promise<void> {
  return runInTerminal((terminal) => runInsurance(terminal, textFile(flags.file), flags));
}
