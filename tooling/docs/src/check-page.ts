import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runSessions } from "./console-example.ts";
import { runModule } from "./module-example.ts";
import { typeErrors } from "./module-types.ts";
import { type Fault, type Passage, readPage } from "./page.ts";

export const MANUAL = "apps/site/docs";
/** Generated when the site is built, whose own tests follow the links into it. */
export const API_PAGES = `${MANUAL}/api/`;

/** Everything untrue on the page at `path` in the repository, each as `path:line: message`. */
export function checkPage(root: string, path: string): string[] {
  const page = readPage(join(root, path));
  const faults = [
    ...page.modules.flatMap((example) => [...typeErrors(example), ...runModule(example)]),
    ...runSessions(page.sessions, join(root, "apps/cli/dist/reckoner.cjs")),
    ...page.excerpts.flatMap((excerpt) => checkExcerpt(excerpt, join(root, excerpt.source))),
    ...page.links.flatMap((link) => checkLink(link, root, path)),
  ];
  return faults.map(({ line, message }) => `${path}:${line}: ${message}`);
}

function checkExcerpt({ line, text }: Passage, source: string): Fault[] {
  const unindented = (code: string): string => code.replace(/^ +/gm, "");
  const isThere =
    existsSync(source) && unindented(readFileSync(source, "utf8")).includes(unindented(text));
  return isThere ? [] : [{ line, message: `This is not an excerpt of ${source}.` }];
}

function checkLink({ line, text }: Passage, root: string, from: string): Fault[] {
  if (/^(\w+:|\/)/.test(text)) return [];
  const [file = "", anchor] = decodeURI(text).split("#");
  const target = file === "" ? from : join(dirname(from), file);
  const isSiteRoute = from.startsWith(MANUAL) && !/\.\w+$/.test(target);
  if (isSiteRoute || target.startsWith(API_PAGES)) return [];

  if (!existsSync(join(root, target))) return [{ line, message: `There is no ${target}.` }];
  if (anchor === undefined || !target.endsWith(".md")) return [];
  const { anchors } = readPage(join(root, target));
  if (anchors.includes(anchor)) return [];
  return [{ line, message: `${target} has no #${anchor}, only: ${anchors.join(", ")}.` }];
}
