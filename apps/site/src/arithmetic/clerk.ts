import { workerClient } from "../kit/jobs/worker-client.ts";
import type { jobs } from "./arithmetic.worker.ts";

const start = (): Worker =>
  new Worker(new URL("./arithmetic.worker.ts", import.meta.url), { type: "module" });

/** Imports profiles, and writes tables and worksheets. */
export const clerk = workerClient<typeof jobs>(start);

/** A report is stopped when it is overtaken, and that must not stop an import with it. */
export const reporter = workerClient<typeof jobs>(start);
