// Draws the manual's picture of each program, from a run of the built command.
import { writeFileSync } from "node:fs";
import { PROGRAMS } from "../src/console/catalogue.ts";
import { runPicture } from "./run-picture.ts";
import { sampleRun } from "./sample-run.ts";

for (const program of PROGRAMS) {
  const file = new URL(`../docs/pictures/${program.id}.svg`, import.meta.url);
  writeFileSync(file, runPicture(sampleRun(program)));
}
