export type { AskOptions, Line, LockedFile, Span, Terminal, TextFile, Tone } from "@reckoner/io";
export { dataFolder } from "./data-folder.ts";
export { makeFolder, namesInFolder } from "./files/folder.ts";
export { type InputFile, inputFile } from "./files/input-file.ts";
export { textFile } from "./files/text-file.ts";
export { type Content, writeWholeFile } from "./files/whole-file.ts";
export { runInTerminal } from "./terminal/run-in-terminal.ts";
