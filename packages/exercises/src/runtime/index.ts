export { JavaScriptRun } from "./javascript.ts";
export { replayJavaScript } from "./replay-javascript.ts";
