import { workerClient } from "../kit/jobs/worker-client.ts";
import type { jobs } from "./arithmetic.worker.ts";

/** Reads profiles and writes tables, away from the page. */
export const clerk = workerClient<typeof jobs>(
  () => new Worker(new URL("./arithmetic.worker.ts", import.meta.url), { type: "module" }),
);
