import { workerClient } from "../kit/jobs/worker-client.ts";
import type { jobs } from "./randomness.worker.ts";

export const tester = workerClient<typeof jobs>(
  () => new Worker(new URL("./randomness.worker.ts", import.meta.url), { type: "module" }),
);
