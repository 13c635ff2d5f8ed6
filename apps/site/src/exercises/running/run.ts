import { type LanguageId, LIMITS, type Replay, type Replayed } from "@reckoner/exercises/text";
import wasm from "pyodide/pyodide.asm.wasm?url";
import library from "pyodide/python_stdlib.zip?url";
import python from "./python-sandbox.ts?worker-source";
import { openSandbox, type Sandbox } from "./sandbox.ts";
import typescript from "./typescript-sandbox.ts?worker-source";

/** Some code, and the language that it is in. */
export interface Source {
  readonly language: LanguageId;
  readonly code: string;
}

interface Runtime {
  load(): Promise<ArrayBuffer[]>;
  /** It is slow to start, and clears up after each run, so one sandbox serves any code. */
  readonly staysWarm: boolean;
}

const RUNTIMES: Readonly<Record<LanguageId, Runtime>> = {
  typescript: {
    load: async () => [await (await download(typescript)).arrayBuffer()],
    staysWarm: false,
  },
  python: { load: () => keptOffline("python", [python, wasm, library]), staysWarm: true },
};

const sandboxes = new Map<LanguageId, { sandbox: Sandbox; code: string }>();
let lastTurn: Promise<unknown> = Promise.resolve();

/** Starts a language ahead of its first run. */
export async function warmUp(language: LanguageId): Promise<void> {
  if (RUNTIMES[language].staysWarm) await inTurn(() => sandboxFor({ language, code: "" }));
}

/** Runs the code from the top, as far as the replay's answers go. */
export function run(source: Source, replay: Replay): Promise<Replayed> {
  return inTurn(async () =>
    (await sandboxFor(source)).run({ ...replay, code: source.code, limits: LIMITS }),
  );
}

function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

async function sandboxFor({ language, code }: Source): Promise<Sandbox> {
  const { load, staysWarm } = RUNTIMES[language];
  const last = sandboxes.get(language);
  if (last?.sandbox.isOpen && (staysWarm || last.code === code)) return last.sandbox;
  last?.sandbox.close();
  const sandbox = await openSandbox(await load());
  sandboxes.set(language, { sandbox, code });
  return sandbox;
}

/** Files too large to give to every visitor are kept from their first use, in place of any older ones. */
async function keptOffline(name: string, paths: readonly string[]): Promise<ArrayBuffer[]> {
  const urls = paths.map((path) => new URL(path, location.href).href);
  const cache = await globalThis.caches?.open(name).catch(() => undefined);
  for (const kept of (await cache?.keys()) ?? [])
    if (!urls.includes(kept.url)) await cache?.delete(kept);
  return Promise.all(
    urls.map(async (url) => {
      const kept = await cache?.match(url);
      const response = kept ?? (await download(url));
      if (!kept) await cache?.put(url, response.clone()).catch(() => undefined);
      return response.arrayBuffer();
    }),
  );
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(
    "This language could not be downloaded. Connect once and reload; after that it works offline.",
  );
}
