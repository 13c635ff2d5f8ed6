// Another process for the lock's tests: `node writer.mjs JOB PATH`. It says when it is ready.
import { readSync } from "node:fs";
import { readText } from "@reckoner/io";
import { textFile } from "./text-file.ts";

const [job, path] = process.argv.slice(2);
const file = textFile(path);
const forEver = () => new Promise(() => setInterval(() => undefined, 1000));

const JOBS = {
  /** Each line is the number of lines before it, so two holders at once would repeat one. */
  async count() {
    for (let turn = 0; turn < 15; turn++) {
      await file.exclusive(async (locked) => {
        await locked.append([`${(await readText(file)).split("\n").length - 1}`]);
      });
    }
  },

  /** Holds the lock with its event loop stopped, until its stdin ends. */
  block: () =>
    file.exclusive(async (locked) => {
      console.log("ready");
      readSync(0, Buffer.alloc(1));
      await locked.append(["slow"]);
    }),

  stallInCopy: () =>
    file.exclusive((locked) =>
      locked.appendAll(
        (async function* () {
          for (let line = 0; line < 10_000; line++) yield "unfinished";
          console.log("ready");
          await forEver();
        })(),
      ),
    ),

  append: () => file.exclusive((locked) => locked.append(["x".repeat(5000)])),
  appendAll: () => file.exclusive((locked) => locked.appendAll(["x".repeat(5000)])),
};

JOBS[job]().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
