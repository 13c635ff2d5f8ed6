export { fileFailure } from "./files/file-failure.ts";
export { paint, wantsColour } from "./terminal/paint.ts";
export { standardOutput, workIsStored } from "./terminal/standard-output.ts";
