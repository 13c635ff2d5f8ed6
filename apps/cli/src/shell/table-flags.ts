import { Option } from "@commander-js/extra-typings";

// The flags of every command that reads a user's table. Parsed, they are its `TableOptions`.

export function sheetFlag(): Option<"--sheet <name>"> {
  return new Option("--sheet <name>", "the workbook's sheet to read, by name or position");
}

export function decimalFlag(): Option<
  "--decimal <mark>",
  undefined,
  undefined,
  undefined,
  false,
  "point" | "comma"
> {
  return new Option("--decimal <mark>", "the table's decimal mark, if it cannot be told").choices([
    "point",
    "comma",
  ] as const);
}

export function dateOrderFlag(): Option<
  "--date-order <order>",
  undefined,
  undefined,
  undefined,
  false,
  "dmy" | "mdy"
> {
  return new Option(
    "--date-order <order>",
    "whether the table's 03/04/2023 has the day or the month first",
  ).choices(["dmy", "mdy"] as const);
}
