import { type BrowserFile, browserFile } from "../kit/storage/browser-file.ts";

/** A console program's file. It is kept apart from the data of the tool's own page. */
export function consoleFile(name: string): BrowserFile {
  return browserFile(`console/${name}`);
}
