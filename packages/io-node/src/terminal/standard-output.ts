import { fstatSync, writeFileSync } from "node:fs";
import { Writable } from "node:stream";
import { errorCode } from "@reckoner/values";
import { fileFailure } from "../files/file-failure.ts";

let output: (Writable & { readonly isTTY?: boolean }) | undefined;
let isWorkStored = false;

/**
 * Stdout, such that status 0 means that all of it was written. A closed pipe ends the process
 * quietly. Any other failure ends it with the reason and status 1.
 */
export function standardOutput(): Writable & { readonly isTTY?: boolean } {
  if (output === undefined) {
    output = (fstatSync(1).isFile() ? wholeWrites() : process.stdout).on("error", leave);
    // Notices that nobody reads are no reason to stop.
    process.stderr.on("error", () => undefined);
  }
  return output;
}

/** From now on, output only confirms what is stored. Were its loss a failure, a script would store it again. */
export function workIsStored(): void {
  isWorkStored = true;
}

/** To a file, Node's own stdout writes once and never looks at how much of it was taken. */
function wholeWrites(): Writable {
  return new Writable({
    write(chunk: Uint8Array, _encoding, done) {
      try {
        writeFileSync(1, chunk);
      } catch (error) {
        leave(error);
      }
      done();
    },
  });
}

function leave(error: unknown): never {
  if (errorCode(error) === "EPIPE") process.exit();
  if (isWorkStored) {
    process.stderr.write(
      "It was saved, but the confirmation could not be printed. Do not repeat it.\n",
    );
    process.exit();
  }
  process.stderr.write(`error: ${fileFailure("write", "the output", error).message}\n`);
  process.exit(1);
}
