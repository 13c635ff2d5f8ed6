import type { Marking } from "./mark.ts";
import { openSandbox } from "./sandbox.ts";

export interface MarkerRequest {
  readonly id: string;
  readonly code: string;
  /** Leads to the sandbox. */
  readonly port: MessagePort;
}

export type MarkerReply = Marking | Error;

/** Marks the learner's code. Each run has workers of its own, so it leaves nothing to the next. */
export async function run(id: string, code: string): Promise<Marking> {
  const marker = new Worker(new URL("./marker.worker.ts", import.meta.url), { type: "module" });
  const sandbox = openSandbox();
  try {
    return await new Promise((resolve, reject) => {
      marker.onmessage = ({ data }: MessageEvent<MarkerReply>) =>
        data instanceof Error ? reject(data) : resolve(data);
      marker.onerror = () => reject(new Error("The checks could not be loaded. Reload the page."));
      const request: MarkerRequest = { id, code, port: sandbox.port };
      marker.postMessage(request, [sandbox.port]);
    });
  } finally {
    marker.terminate();
    sandbox.close();
  }
}
