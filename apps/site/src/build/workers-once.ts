import type { ViteUserConfig } from "astro";

const WORKER_ADDRESS = /new URL\("[^"]+\.worker\.ts", import\.meta\.url\)/g;

/** No worker starts while pages are drawn, yet Vite would bundle each for that pass too. */
export function workersOnce(): NonNullable<ViteUserConfig["plugins"]>[number] {
  return {
    name: "workers-once",
    enforce: "pre",
    transform(code, _id, options) {
      if (!options?.ssr || !code.includes("new Worker(")) return undefined;
      return { code: code.replace(WORKER_ADDRESS, '""'), map: null };
    },
  };
}
