import { replayJavaScript } from "@reckoner/exercises/runtime";
import { answerWith } from "./answering.ts";

let hear: (error: unknown) => void = () => undefined;
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  hear(event.reason);
});

/** Sooner than a timer, which browsers hold back. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

async function settle(onError: (error: unknown) => void): Promise<void> {
  hear = onError;
  // The promises run in the first, and one that failed is reported before the second.
  await nextTask();
  await nextTask();
}

answerWith(() => (order) => replayJavaScript(order, { now: () => performance.now(), settle }));
