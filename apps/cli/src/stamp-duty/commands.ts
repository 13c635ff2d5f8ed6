import { type Command, Option } from "@commander-js/extra-typings";
import { parseRentStep } from "@reckoner/stamp-duty";
import { columnOption, INPUT_NAMES, INPUTS } from "@reckoner/stamp-duty/text";
import { eachParsedBy, examples, jsonFlag } from "../shell/flags.ts";
import { dateOrderFlag, decimalFlag, sheetFlag } from "../shell/table-flags.ts";
import { flagFor } from "../shell/wording.ts";
import {
  addDocumentFlags,
  addPropertyFlags,
  addPurchaseFlags,
  amount,
  anyDate,
  BUYER_HELP,
  DATE_HELP,
  dateFlag,
  marketValueFlag,
  OPTION_EXERCISED,
} from "./flags.ts";

export function addStampDuty(program: Command): void {
  const tool = program
    .command("stamp-duty")
    .summary("Singapore stamp duty, with its working")
    .description(
      "Singapore stamp duty, with its working.\n\nWith no command, answer three questions for the duty on a home.",
    )
    .addOption(dateFlag(OPTION_EXERCISED))
    .addHelpText(
      "after",
      examples(
        "stamp-duty",
        "stamp-duty --date 2021-12-16",
        "stamp-duty buy --price 1.2m --buyer citizen:1",
      ),
    )
    .action(async (flags) => (await import("./console.ts")).runConsole(flags));

  addBuying(tool);
  addOtherDuties(tool);
  addBatch(tool);
}

function addBuying(tool: Command): void {
  const buy = tool
    .command("buy")
    .description("BSD and ABSD on a purchase, with reliefs and refunds")
    .requiredOption("--price <amount>", "such as 1,200,000 or 1.2m", amount)
    .addOption(marketValueFlag());
  addPurchaseFlags(buy);
  buy
    .addHelpText("after", BUYER_HELP)
    .addHelpText(
      "after",
      examples(
        "stamp-duty buy --price 1.2m --buyer citizen:1",
        "stamp-duty buy --price 2m --buyer citizen:1 --buyer pr:1 --married",
        "stamp-duty buy --price 3m --type non-residential --date 2023-02-14",
      ),
    )
    .action(async (flags) => (await import("./buy.ts")).buy(flags));

  const maxPrice = tool
    .command("max-price")
    .description("The highest price that a budget allows, duties included")
    .requiredOption("--budget <amount>", "for the price and its duties together", amount);
  addPurchaseFlags(maxPrice);
  maxPrice
    .addHelpText("after", BUYER_HELP)
    .addHelpText("after", examples("stamp-duty max-price --budget 1.5m --buyer pr:0"))
    .action(async (flags) => (await import("./buy.ts")).maxPrice(flags));
}

function addOtherDuties(tool: Command): void {
  const sell = tool
    .command("sell")
    .description("Seller's Stamp Duty, and when each lower rate starts")
    .requiredOption("--price <amount>", "the selling price", amount)
    .requiredOption("--bought <date>", "the date of the purchase, counted the same way", anyDate)
    .addOption(marketValueFlag());
  addPropertyFlags(sell);
  sell
    .addHelpText("after", DATE_HELP)
    .addHelpText("after", examples("stamp-duty sell --price 1.8m --bought 2025-07-07"))
    .action(async (flags) => (await import("./sell.ts")).sell(flags));

  const lease = tool
    .command("lease")
    .description("The duty on a lease or tenancy")
    .requiredOption(
      "--rent <rent>x<months>",
      "monthly, with furniture and service charges but not GST; once for each step",
      eachParsedBy(parseRentStep),
    )
    .option("--market-rent <amount>", "monthly; charged instead, if above the rent", amount);
  addDocumentFlags(lease, "the day the lease is signed");
  lease
    .addHelpText(
      "after",
      examples("stamp-duty lease --rent 3000x24", "stamp-duty lease --rent 3500x12 --rent 4000x12"),
    )
    .action(async (flags) => (await import("./lease.ts")).lease(flags));

  const mortgage = tool
    .command("mortgage")
    .description("The duty on a mortgage")
    .requiredOption("--loan <amount>", "the amount borrowed", amount);
  addDocumentFlags(mortgage, "the day the mortgage is signed");
  mortgage
    .addHelpText("after", examples("stamp-duty mortgage --loan 900k"))
    .action(async (flags) => (await import("./mortgage.ts")).mortgage(flags));

  tool
    .command("rates")
    .description("The rates in force, with their sources")
    .addOption(dateFlag("the day to show the rates of"))
    .addOption(jsonFlag())
    .addHelpText("after", examples("stamp-duty rates", "stamp-duty rates --date 2021-12-16"))
    .action(async (flags) => (await import("./rates.ts")).rates(flags));
}

function addBatch(tool: Command): void {
  const batch = tool
    .command("batch")
    .description("Copy a table of purchases, adding bsd, absd, total and note")
    .argument("<file>", "CSV, TSV, .xlsx, .xls or .ods; - for stdin")
    .option("-o, --output <file>", "write .csv, .tsv or .xlsx, instead of CSV on stdout")
    .option("--price <amount>", "for rows that have none of their own", amount)
    .addOption(marketValueFlag());
  addPurchaseFlags(batch);
  batch
    .optionsGroup("Reading the table:")
    .addOption(sheetFlag())
    .addOption(decimalFlag())
    .addOption(dateOrderFlag())
    .addHelpText(
      "after",
      `
Each input of buy can be a flag, for all rows, or a column, which wins. Name a
column by its header or its position, or as "none" to leave it unread.`,
    )
    .addHelpText("after", BUYER_HELP)
    .addHelpText(
      "after",
      examples(
        "stamp-duty batch resale.csv > priced.csv",
        "stamp-duty batch sales.xlsx --buyer pr:0 --output priced.xlsx",
      ),
    )
    .action(async (file, flags) => (await import("./batch.ts")).batch(file, flags));

  for (const input of INPUTS) {
    const description = `if not headed "${INPUT_NAMES[input]}"`;
    batch.addOption(new Option(`${flagFor(columnOption(input))} <name>`, description));
  }
}
