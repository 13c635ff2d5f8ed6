import { workerClient } from "../../kit/jobs/worker-client.ts";
import type { Marking } from "./mark.ts";
import type { jobs } from "./marker.worker.ts";
import { openSandbox } from "./sandbox.ts";

/** Marks the learner's code. Each run has workers of its own, so it leaves nothing to the next. */
export async function run(id: string, code: string): Promise<Marking> {
  const marker = workerClient<typeof jobs>(
    () => new Worker(new URL("./marker.worker.ts", import.meta.url), { type: "module" }),
  );
  const sandbox = openSandbox();
  try {
    return await marker.run("mark", { id, code, port: sandbox.port });
  } finally {
    marker.cancel();
    sandbox.close();
  }
}
