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
export { getPlayers, type KnockoutOptions, runKnockout } from "./knockout/dialogue.ts";
export { type LevelsOptions, runLevels } from "./levels/dialogue.ts";
export { getExpression } from "./questions/expression.ts";
export type { Expression, Operator } from "./questions/question.ts";
