export {
  type AskOptions,
  type Line,
  type LockedFile,
  type MemoryFile,
  memoryFile,
  type Script,
  type ScriptedTerminal,
  type Span,
  scriptedTerminal,
  type Terminal,
  type TextFile,
  type Tone,
} from "@reckoner/io";
export type { GeneratorState, Seed } from "@reckoner/randomness";
export type { Problem, Remedy, Result } from "@reckoner/values";
export type { Advice, Adviser, BotView, Method, Review, ReviewedGuess } from "./adviser.ts";
export type { MastermindOptions } from "./console/options.ts";
export { runMastermind } from "./dialogue.ts";
export type { Clue } from "./rules/clue.ts";
export { parseCode, parseGuess } from "./rules/code.ts";
export {
  type Game,
  type Match,
  type Move,
  type Settings,
  start,
  step,
  type Turn,
} from "./rules/match.ts";
export { formatPins, type Pins, pinsFor } from "./rules/pins.ts";
export type { BotLevel, Player } from "./rules/players.ts";
export { pointsFor, recordsAfter } from "./rules/points.ts";
export { type Size, type Variant, type VariantName, variantOf } from "./rules/variant.ts";
