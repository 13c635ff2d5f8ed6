export { askUntilValid, orAtEndOfInput, parseYesOrNo } from "./ask.ts";
export { type Column, layOutColumns, textBar } from "./columns.ts";
export { appendingTo, type MemoryFile, memoryFile } from "./memory-file.ts";
export { type Script, type ScriptedTerminal, scriptedTerminal } from "./scripted-terminal.ts";
export {
  type AskOptions,
  inputEnded,
  isTimeUp,
  type Line,
  piecesOf,
  plainText,
  type Span,
  sayAll,
  type Terminal,
  type Tone,
  timeUp,
  toned,
} from "./terminal.ts";
export { appendLines, type LockedFile, readText, type TextFile } from "./text-file.ts";
export { LINE_WIDTH, wrap } from "./wrap.ts";
