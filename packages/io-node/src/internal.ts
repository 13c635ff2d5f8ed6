export { dataFolder } from "./data-folder.ts";
export { fileFailure, unlessMissing } from "./files/file-failure.ts";
export { makeFolder, namesInFolder } from "./files/folder.ts";
export { type InputFile, inputFile } from "./files/input-file.ts";
export { type Content, writeWholeFile } from "./files/whole-file.ts";
export { paint, wantsColour } from "./terminal/paint.ts";
export { standardOutput, workIsStored } from "./terminal/standard-output.ts";
