import { type Command, Option } from "@commander-js/extra-typings";
import { examples, jsonFlag, wholeNumber } from "../shell/flags.ts";
import { dateOrderFlag, decimalFlag, sheetFlag } from "../shell/table-flags.ts";
import type { SelectionFlags } from "./reading.ts";

const NEW_POLICY = "allow a policy that the ledger does not have yet";

export function addInsurance(program: Command): void {
  const insurance = program
    .command("insurance")
    .summary("A claims ledger in a plain text file")
    .description(
      "A claims ledger in a plain text file.\n\nWith no command, make claims and see their summary from a menu.",
    )
    .addOption(fileFlag())
    .option("--resume", "include the file's claims in the menu's summary")
    .addHelpText(
      "after",
      examples("insurance", "insurance add C 1,000 --ref CLM-17", "insurance report --by month"),
    )
    .action(async (flags) => (await import("./menu.ts")).menu(flags));

  addWriting(insurance);
  addReading(insurance);
  addTables(insurance);
}

function addWriting(insurance: Command): void {
  ledgerCommand(insurance, "add", "Record a claim and show its number")
    .argument("<policy>", "A, B, C or another policy in the ledger")
    .argument("<amount>", "in dollars, such as 1,420.50")
    .option("--date <date>", "the day of the loss")
    .option("--ref <reference>", "a reference that no other live claim has")
    .option("--vehicle <vehicle>", "the vehicle's number")
    .option("--note <text>", "anything else")
    .option("--new-policy", NEW_POLICY)
    .addHelpText(
      "after",
      examples(
        "insurance add C 1000",
        'insurance add A 1,200 --date 2026-03-04 --ref CLM-17 --note "rear bumper"',
        'insurance add "motor fleet" 850 --new-policy',
      ),
    )
    .action(async (policy, amount, flags) =>
      (await import("./write.ts")).add({ policy, amount }, flags),
    );

  ledgerCommand(insurance, "void", "Take a claim out of the totals, by adding its reversal")
    .argument("<number>", "the claim's number, as list shows it", wholeNumber({ min: 1 }))
    .option("--reason <text>", "why it is voided")
    .addHelpText("after", examples('insurance void 3 --reason "entered twice"'))
    .action(async (number, flags) => (await import("./write.ts")).voidOne(number, flags));

  ledgerCommand(insurance, "amend", "Void a claim and record it anew, in one step")
    .argument("<number>", "the claim's number, as list shows it", wholeNumber({ min: 1 }))
    .option("--amount <amount>", "the right amount")
    .option("--policy <policy>", "the right policy")
    .option("--date <date>", 'the right date, or "" for none')
    .option("--ref <reference>", 'the right reference, or "" for none')
    .option("--vehicle <vehicle>", 'the right vehicle, or "" for none')
    .option("--note <text>", 'the right note, or "" for none')
    .option("--reason <text>", "why it is amended")
    .option("--new-policy", NEW_POLICY)
    .addHelpText("after", examples("insurance amend 2 --amount 1,350"))
    .action(async (number, flags) => (await import("./write.ts")).amend(number, flags));
}

function addReading(insurance: Command): void {
  ledgerCommand(insurance, "summary", "Show each policy's total and number of claims")
    .addHelpText(
      "after",
      examples("insurance summary", "insurance summary --file fleet.txt --json"),
    )
    .action(async (flags) => (await import("./summary.ts")).summary(flags));

  selectingCommand(insurance, "list", "Show claims with their numbers")
    .addHelpText(
      "after",
      examples("insurance list --policy A --from 2026", "insurance list --search bumper"),
    )
    .action(async (flags) => (await import("./list.ts")).list(flags));

  selectingCommand(
    insurance,
    "report",
    "Show count, total, mean, median and largest for each group",
  )
    .addOption(
      new Option("--by <group>", "what to group claims by")
        .choices(["policy", "month", "year", "vehicle"] as const)
        .default("policy" as const),
    )
    .addHelpText(
      "after",
      examples("insurance report", "insurance report --by month --from 2026 --to 2026"),
    )
    .action(async (flags) => (await import("./report.ts")).report(flags));

  ledgerCommand(insurance, "check", "Find unreadable lines, bad reversals and repeated references")
    .addHelpText("after", examples("insurance check"))
    .action(async (flags) => (await import("./check.ts")).check(flags));
}

function addTables(insurance: Command): void {
  ledgerCommand(
    insurance,
    "import",
    "Bring in an insurer's CSV or Excel table, whole or not at all",
  )
    .argument("<table>", "the file, or - for standard input")
    .addOption(
      new Option("--policy <policy>", "one policy for every row").conflicts("policyColumn"),
    )
    .option("--policy-column <column>", "the header, or position from 1, of the policies")
    .option("--amount-column <column>", "the same, of the amounts")
    .option("--date-column <column>", "the same, of the dates; or none")
    .option("--ref-column <column>", "the same, of the references; or none")
    .option("--vehicle-column <column>", "the same, of the vehicles; or none")
    .option("--note-column <column>", "the same, of the notes; or none")
    .option("--dry-run", "say what would happen, and write nothing")
    .option("--skip-invalid", "leave out bad rows and conflicts, and import the rest")
    .option("--round", "take fractions of a cent to the nearest cent")
    .option("--update", "take it for a newer version: amend changed claims and add new ones")
    .option("--again", "add rows without references even if they were imported before")
    .addOption(sheetFlag())
    .addOption(decimalFlag())
    .addOption(dateOrderFlag())
    .addHelpText(
      "after",
      examples(
        "insurance import loss-run.xlsx --dry-run",
        "insurance import paid.csv --policy A --amount-column Net",
        "insurance import loss-run.xlsx --update",
      ),
    )
    .action(async (path, flags) => (await import("./import.ts")).importFile(path, flags));

  selectingCommand(insurance, "export", "Write the live claims as a CSV or Excel table")
    .requiredOption("-o, --output <file>", "a .csv or .xlsx file, or - for standard output")
    .addHelpText("after", examples("insurance export --output loss-run.xlsx --from 2026"))
    .action(async (flags) => (await import("./export.ts")).exportTable(flags));
}

function ledgerCommand(
  insurance: Command,
  name: string,
  description: string,
): Command<[], { file: string; json?: true }> {
  return insurance
    .command(name)
    .description(description)
    .addOption(fileFlag())
    .addOption(jsonFlag());
}

/** One that works on some of the claims. */
function selectingCommand(
  insurance: Command,
  name: string,
  description: string,
): Command<[], Pick<SelectionFlags, keyof SelectionFlags>> {
  return ledgerCommand(insurance, name, description)
    .option("--policy <policy>", "only this policy's claims")
    .option("--from <date>", "the first day, month (2026-03) or year to include")
    .option("--to <date>", "the last day, month or year to include")
    .option("--search <words>", "only claims that have all of these words");
}

function fileFlag(): Option<"--file <path>", undefined, string> {
  return new Option("--file <path>", "the ledger").default<string>("claims.txt");
}
