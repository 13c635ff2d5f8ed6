import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export interface Library {
  readonly name: string;
  readonly folder: string;
  readonly entries: readonly Entry[];
}

export interface Entry {
  /** As users import it: `@reckoner/mastermind/solver`. */
  readonly specifier: string;
  /** The path of its built declarations. */
  readonly types: string;
}

interface Manifest {
  readonly name: string;
  readonly publishConfig?: { exports: Record<string, string | { import: { types: string } }> };
}

/** The published libraries, each with its public entries. */
export const LIBRARIES: readonly Library[] = readdirSync(join(ROOT, "packages")).flatMap(
  (place) => {
    const folder = join(ROOT, "packages", place);
    const { name, publishConfig }: Manifest = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    if (publishConfig === undefined) return [];
    const entries = Object.entries(publishConfig.exports).flatMap(([path, target]) =>
      typeof target === "string"
        ? []
        : { specifier: name + path.slice(1), types: join(folder, target.import.types) },
    );
    return { name, folder, entries };
  },
);
