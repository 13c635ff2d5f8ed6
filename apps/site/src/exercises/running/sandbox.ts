import type { Order, Replay, Replayed } from "@reckoner/exercises/text";
import type { Assets, Reply } from "./answering.ts";

export interface Sandbox {
  readonly isOpen: boolean;
  run(order: Order & Replay): Promise<Replayed>;
  close(): void;
}

/** In milliseconds. A runtime stops an endless loop itself; this is for whatever it cannot stop. */
const LONGEST_RUN = 8000;
const LONGEST_START = 90_000;

/** The worker inherits this policy: it may evaluate code, but not fetch or import anything. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data: [script, ...assets], ports }) => {
    if (source !== parent) return;
    window.worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.onerror = (error) => error.preventDefault();
    worker.postMessage(assets, [...ports, ...assets]);
  };
</script>`;

/**
 * Starts a worker for the learner's code. An ordinary worker shares the site's origin, and could
 * open its database and caches. This one is started by a sandboxed frame, whose origin is no one's.
 * The first of the files is its script.
 */
export async function openSandbox(files: Assets): Promise<Sandbox> {
  const { port1: port, port2 } = new MessageChannel();
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.srcdoc = FRAME;
  frame.addEventListener(
    "load",
    () => frame.contentWindow?.postMessage(files, "*", [port2, ...files]),
    { once: true },
  );
  document.body.append(frame);
  // A worker ends with its frame, even in the middle of a loop.
  const close = (): void => frame.remove();

  const nextReply = (limit: number): Promise<Reply | undefined> =>
    new Promise((resolve) => {
      const timer = setTimeout(() => resolve(undefined), limit);
      port.onmessage = ({ data }: MessageEvent<Reply>) => {
        clearTimeout(timer);
        resolve(data);
      };
    });

  const first = await nextReply(LONGEST_START);
  if (first === undefined || "broken" in first) {
    close();
    throw new Error(
      `This browser would not start the sandbox that your code runs in. ${first?.broken ?? ""}`,
    );
  }
  return {
    get isOpen() {
      return frame.isConnected;
    },
    close,
    async run(order) {
      port.postMessage(order);
      const reply = await nextReply(LONGEST_RUN);
      if (reply && "replayed" in reply && reply.replayed) return reply.replayed;
      close();
      const message = reply && "broken" in reply ? reply.broken.slice(0, 300) : undefined;
      return {
        state: "ended",
        outputs: [""],
        error: message ? { kind: "threw", message } : { kind: "too-slow" },
      };
    },
  };
}
