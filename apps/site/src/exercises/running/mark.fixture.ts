import { createContext, runInContext } from "node:vm";
import { createGenerator } from "@reckoner/randomness";
import { mark } from "./mark.ts";
import workerSource from "./sandbox-worker.js?raw";

/** Marks code with the sandbox's own script, run in a context of its own with seeded chance. */
export async function markInNode(exercise, code) {
  const random = createGenerator(7);
  const context = createContext({
    performance,
    console: { log() {} },
    draw: () => random.fraction(),
  });
  runInContext(`var self = globalThis; Math.random = draw; ${workerSource}`, context);

  const { port1, port2 } = new MessageChannel();
  context.onmessage({ ports: [port2] });
  try {
    return await mark(exercise, code, port1);
  } finally {
    port1.close();
  }
}
