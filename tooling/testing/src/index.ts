export { awkwardTable, TABLES_TO_IMPORT, TABLES_TO_PRICE } from "./awkward-tables.ts";
export { startInPseudoTerminal, startProcess } from "./conversation.ts";
export { scratchFolder, writeFiles } from "./scratch-folder.ts";
export { shellWords } from "./shell-words.ts";
