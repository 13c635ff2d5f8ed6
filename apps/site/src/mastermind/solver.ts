import { workerClient } from "../kit/jobs/worker-client.ts";
import type { jobs } from "./solver.worker.ts";

export const solver = workerClient<typeof jobs>(
  () => new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" }),
);
