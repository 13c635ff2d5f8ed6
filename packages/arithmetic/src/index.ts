export {
  type AskOptions,
  type Line,
  type Script,
  type ScriptedTerminal,
  type Span,
  scriptedTerminal,
  type Terminal,
  type Tone,
} from "@reckoner/io";
export type { GeneratorState, RandomGenerator, RandomSource, Seed } from "@reckoner/randomness";
export type { Problem, Remedy, Result } from "@reckoner/values";
export { getPlayers, type KnockoutOptions, runKnockout } from "./knockout/dialogue.ts";
export { type LevelsOptions, runLevels } from "./levels/dialogue.ts";
export { type Diagnosis, diagnose } from "./mistakes/diagnose.ts";
export type { MistakeId } from "./mistakes/mistake.ts";
export type { Choices, Regrouping } from "./questions/choices.ts";
export { getExpression } from "./questions/expression.ts";
export { parseQuestion } from "./questions/parse-question.ts";
export type { Expression, Operator, Question, Sum } from "./questions/question.ts";
export { type WorkedColumn, type Working, workInColumns } from "./working/working.ts";
export { makeWorksheet, type Worksheet, type WorksheetOptions } from "./worksheets/worksheet.ts";
