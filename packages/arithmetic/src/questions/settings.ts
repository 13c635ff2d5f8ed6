import { createGenerator } from "@reckoner/randomness";
import { accept, listOf, orThrow, refuse, requireWholeNumber } from "@reckoner/values";
import type { Checked } from "../problems.ts";
import { type Choices, parseRegrouping, type Regrouping } from "./choices.ts";
import { drawFrom, type Pool, questionPool } from "./pool.ts";
import {
  LARGEST_TABLE,
  OPERATORS,
  type Operator,
  questionText,
  requireOperator,
  TOP_LEVEL,
} from "./question.ts";
import { REGROUPING_KINDS, type RegroupingKind } from "./regrouping.ts";

/** Choices that are known to allow some question, with their defaults filled in. */
export interface Settings {
  /** Left open, practice finds the level for itself. */
  readonly level: number | undefined;
  /** Only those that have a question to ask. */
  readonly operators: readonly Operator[];
  readonly tables: readonly number[] | undefined;
  readonly regrouping: Regrouping;
  /** Says why an operator that was wanted is not among them. */
  readonly notes: readonly string[];
}

export interface FixedSettings extends Settings {
  readonly level: number;
}

const OPERATION_NAMES = { "+": "addition", "-": "subtraction", "*": "multiplication" };
const REGROUPING_NAMES = { "+": "carrying", "-": "borrowing", "*": "carrying" };

/** Choices that no question can meet are refused. One that is out of range throws. */
export function settle(choices: Choices): Checked<Settings> {
  requireChoices(choices);
  const tables = choices.tables && [...new Set(choices.tables)].sort((one, other) => one - other);
  const wanted = OPERATORS.filter((operator) =>
    (choices.operators ?? (tables ? ["*"] : OPERATORS)).includes(operator),
  );
  if (wanted.length === 0)
    return refuse("no-operators", "Choose at least one operator.", { field: "operators" });
  if (tables && !wanted.includes("*")) {
    return refuse("tables-unused", "Times tables need multiplication. Add x to the operators.", {
      field: "tables",
    });
  }

  const level = choices.level ?? (isTimesTables(choices) ? 1 : undefined);
  const regrouping = orThrow(parseRegrouping(choices.regrouping ?? "mixed"));
  const settings = { level, operators: wanted, tables, regrouping, notes: [] };
  // Whatever is possible at any level is possible at level 2.
  const operators = wanted.filter((operator) => poolFor(settings, operator, level ?? 2).size > 0);
  const impossible = wanted.filter((operator) => !operators.includes(operator));
  const none = `There are 0 questions of ${describeSettings({ ...settings, operators: impossible })}`;

  if (operators.length === 0) {
    return refuse("not-enough-questions", `${none}. Change the level or the regrouping.`, {
      field: "regrouping",
    });
  }
  return accept({
    ...settings,
    operators,
    notes: impossible.length > 0 ? [`${none}, so it is left out.`] : [],
  });
}

/** As `settle`, for what stays at one level. Times tables alone are at level 1 unless told. */
export function settleAt(usualLevel: number, choices: Choices): Checked<FixedSettings> {
  const level = choices.level ?? (isTimesTables(choices) ? 1 : usualLevel);
  const settings = settle({ ...choices, level });
  return settings.ok ? accept({ ...settings.value, level }) : settings;
}

export function kindsAllowed(regrouping: Regrouping): readonly RegroupingKind[] {
  if (regrouping === "mixed") return REGROUPING_KINDS;
  return REGROUPING_KINDS.filter((kind) => (kind === "none") === (regrouping === "none"));
}

export function poolFor(settings: Settings, operator: Operator, level: number): Pool {
  return questionPool({
    operator,
    level,
    kinds: kindsAllowed(settings.regrouping),
    tables: settings.tables,
  });
}

/** `"level 2 addition and multiplication by 2 or 5 with no carrying"` */
export function describeSettings({ level, operators, tables, regrouping }: Settings): string {
  const by = tables ? ` by ${listOf(tables.map(String), "or")}` : "";
  const operations = operators.map(
    (operator) => operationName(operator) + (operator === "*" ? by : ""),
  );
  const kinds = listOf([...new Set(operators.map((operator) => REGROUPING_NAMES[operator]))], "or");
  const rule = { none: ` with no ${kinds}`, mixed: "", always: ` with ${kinds}` }[regrouping];
  return `${level ? `level ${level} ` : ""}${listOf(operations)}${rule}`;
}

/** Where a level is chosen, a sum shows what it means. */
export function describeWithExample(settings: Settings): string {
  const example = settings.level && exampleSum(settings, settings.level);
  return describeSettings(settings) + (example ? `, such as ${example}` : "");
}

export function operationName(operator: Operator): string {
  return OPERATION_NAMES[operator];
}

/** A sum that these settings allow at a level, to show what the level means. */
export function exampleSum(settings: Settings, level: number): string | undefined {
  const pools = settings.operators.map((operator) => poolFor(settings, operator, level));
  const pool = pools.find(({ size }) => size > 0);
  return pool && questionText(drawFrom(pool, createGenerator(level)));
}

function isTimesTables({ tables, operators = ["*"] }: Choices): boolean {
  return tables !== undefined && operators.every((operator) => operator === "*");
}

function requireChoices({ level, operators = [], tables = [] }: Choices): void {
  if (level !== undefined) requireWholeNumber("level", level, { min: 1, max: TOP_LEVEL });
  for (const operator of operators) requireOperator(operator);
  for (const table of tables) requireWholeNumber("A table", table, { min: 1, max: LARGEST_TABLE });
}
