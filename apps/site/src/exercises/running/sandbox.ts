import workerSource from "./sandbox-worker.js?raw";

/** What the sandbox is asked. */
export type Request =
  | { readonly kind: "load"; readonly code: string; readonly name: string }
  | { readonly kind: "call"; readonly args: readonly unknown[]; readonly times: number };

/** What it says. Each request gets one of the last three. */
export type Reply =
  | { readonly kind: "ready" | "flooded" }
  | { readonly kind: "printed"; readonly text: string }
  | { readonly kind: "returned"; readonly results: unknown[]; readonly milliseconds: number }
  | { readonly kind: "threw"; readonly text: string; readonly line: number }
  | { readonly kind: "not-data" };

/** The worker inherits this policy: it may evaluate code, but not fetch or import anything. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    window.worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.onerror = (error) => error.preventDefault();
    worker.postMessage(undefined, ports);
  };
</script>`;

/**
 * Starts a worker for the learner's code. An ordinary worker shares the site's origin, and could
 * open its database and caches. This one is started by a sandboxed frame, whose origin is no one's.
 * Both are made from text, so they need no network and no base path.
 */
export function openSandbox(): { readonly port: MessagePort; close(): void } {
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.srcdoc = FRAME;
  frame.addEventListener(
    "load",
    () => frame.contentWindow?.postMessage(workerSource, "*", [port2]),
    {
      once: true,
    },
  );
  document.body.append(frame);
  // A worker ends with its frame, even in the middle of a loop.
  return { port: port1, close: () => frame.remove() };
}
