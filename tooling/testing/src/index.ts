export { startInPseudoTerminal, startProcess } from "./conversation.ts";
export { scratchFolder, writeFiles } from "./scratch-folder.ts";
export { shellWords } from "./shell-words.ts";
