export type { AskOptions, Line, LockedFile, Span, Terminal, TextFile, Tone } from "@reckoner/io";
export { textFile } from "./files/text-file.ts";
export { runInTerminal } from "./terminal/run-in-terminal.ts";
