import {
  type Bytes,
  type Column,
  openTable,
  type Table,
  type TableOptions,
  type WantedColumn,
} from "@reckoner/tables";
import { failure } from "@reckoner/values";
import { type ListedName, playersFrom } from "../knockout/class-list.ts";

export interface ClassListOptions extends TableOptions {
  /** A header, or a position from 1. */
  readonly nameColumn?: string;
}

const NAME: WantedColumn = {
  what: "name",
  names: [
    "name",
    "names",
    "full name",
    "pupil name",
    "student name",
    "player name",
    "name of pupil",
    "name of student",
  ],
  fallbacks: ["pupil", "pupils", "student", "students", "player", "players", "child"],
  flag: "--name-column",
};
const FIRST_NAME: WantedColumn = {
  what: "first name",
  names: ["first name", "given name", "forename"],
};
const LAST_NAME: WantedColumn = {
  what: "last name",
  names: ["last name", "family name", "surname"],
};

/** Reads the players from a list of names, or from a class register with other columns too. */
export async function readClassList(
  bytes: Bytes,
  options: ClassListOptions = {},
): Promise<{ names: string[]; notes: string[] }> {
  const wanted = { ...NAME, chosen: options.nameColumn };
  const table = await openTable(bytes, {
    sheet: options.sheet,
    columns: [wanted, FIRST_NAME, LAST_NAME],
    header: "optional",
  });
  try {
    const players = playersFrom(namesIn(table, wanted));
    if (!players.ok) throw failure(players.problem);
    return { names: players.value, notes: table.notes() };
  } finally {
    await table.close();
  }
}

/** The sample holds ten times as many rows as there may be players, so no more is read. */
function namesIn(table: Table, wanted: WantedColumn): ListedName[] {
  const [onlyRow, secondRow] = table.sample;
  if (onlyRow && !secondRow && !table.hasHeader) {
    return table.columns.map((column) => ({ text: onlyRow.text(column), line: onlyRow.line }));
  }

  const columns = nameColumnsOf(table, wanted);
  return table.sample.flatMap((row) => {
    if (row.problem) throw failure(row.problem);
    const text = columns
      .map((column) => row.text(column))
      .join(" ")
      .trim();
    if (text === "") table.addNote(`Line ${row.line} has no name, and is left out.`);
    return text === "" ? [] : [{ text, line: row.line }];
  });
}

function nameColumnsOf(table: Table, wanted: WantedColumn): Column[] {
  const whole = table.find(wanted);
  if (whole) return [whole];

  const parts = [table.find(FIRST_NAME), table.find(LAST_NAME)].filter(
    (column) => column !== undefined,
  );
  if (parts.length > 0) return parts;

  // Without a header, the names are the one column that is not a register number.
  const worded = table.columns.filter((column) =>
    table.sample.some((row) => /[^\d\s.)]/.test(row.text(column))),
  );
  return !table.hasHeader && worded.length === 1 ? worded : [table.require(wanted)];
}
