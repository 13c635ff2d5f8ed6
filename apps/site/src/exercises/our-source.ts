// Used only while the site is built.
import { readdirSync, readFileSync } from "node:fs";

/** From the site's folder, where it is built. */
const ROOT = "../../";

/** A function at the top level of a formatted file, with its doc comment. */
const FUNCTION = /^(?:\/\*\*(?:(?!\*\/).)*\*\/\n)?(?:export )?(?:async )?function (\w+).*?^\}$/gms;

export interface Excerpt {
  /** From the root of the repository. */
  readonly path: string;
  readonly code: string;
}

/** The real source of a package's functions, each followed by those it calls in its own file. */
export function ourSource(tool: string, names: readonly string[]): Excerpt[] {
  const folder = `packages/${tool}/src/`;
  const files = readdirSync(ROOT + folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /(?<!\.test|\.fixture)\.ts$/.test(name))
    .map((name) => folder + name.replaceAll("\\", "/"))
    .map((path) => ({ path, functions: functionsIn(readFileSync(ROOT + path, "utf8")) }));
  const missing = names.find((name) => !files.some(({ functions }) => functions.has(name)));
  if (missing) throw new Error(`A page shows ${missing}, which packages/${tool} lacks.`);

  const homes = names.map((name) => files.find(({ functions }) => functions.has(name)));
  return [...new Set(homes)].flatMap((file) =>
    file ? [{ path: file.path, code: withCallees(names, file.functions) }] : [],
  );
}

function functionsIn(source: string): Map<string, string> {
  const found = source.replaceAll("\r\n", "\n").matchAll(FUNCTION);
  return new Map([...found].map(([code, name = ""]) => [name, code]));
}

function withCallees(names: readonly string[], functions: ReadonlyMap<string, string>): string {
  const shown = new Set(names.filter((name) => functions.has(name)));
  // A set's iterator also visits what is added on the way.
  for (const name of shown) {
    for (const [, callee = ""] of functions.get(name)?.matchAll(/(\w+)\(/g) ?? []) {
      if (functions.has(callee)) shown.add(callee);
    }
  }
  return [...shown].map((name) => functions.get(name)).join("\n\n");
}
