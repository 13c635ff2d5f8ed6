// Writes the manual's API pages from the source of each library's public entries.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Application, type TypeDocOptions } from "typedoc";
import { MarkdownPageEvent, type PluginOptions } from "typedoc-plugin-markdown";

interface Manifest {
  readonly name: string;
  readonly exports: Record<string, string>;
  readonly publishConfig?: { readonly exports: Record<string, unknown> };
}

const PACKAGES = resolve("../../packages");
const OUTPUT = resolve("docs/api");
const PROJECT = resolve("node_modules/.cache/api-pages.json");

const entries = readdirSync(PACKAGES).flatMap(publicEntries);
mkdirSync(resolve(PROJECT, ".."), { recursive: true });
writeFileSync(
  PROJECT,
  JSON.stringify({
    extends: resolve("tsconfig.json"),
    include: entries.map(({ source }) => source),
  }),
);

const options: TypeDocOptions & PluginOptions = {
  plugin: ["typedoc-plugin-markdown"],
  entryPoints: entries.map(({ source }) => source),
  tsconfig: PROJECT,
  basePath: PACKAGES,
  out: OUTPUT,
  router: "module",
  readme: "none",
  groupOrder: ["Functions", "Variables", "*"],
  skipErrorChecking: true,
  disableSources: true,
  hidePageHeader: true,
  hidePageTitle: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  expandObjects: true,
  expandParameters: true,
  parametersFormat: "table",
  interfacePropertiesFormat: "table",
  typeAliasPropertiesFormat: "table",
  typeDeclarationFormat: "table",
  tableColumnSettings: { hideInherited: true, hideModifiers: true, hideOverrides: true },
  logLevel: "Warn",
};
const application = await Application.bootstrapWithPlugins(options);
const project = await application.convert();
if (project === undefined) throw new Error("TypeDoc could not read the packages.");

// TypeDoc names a module for its path, and its page for that name.
const titles = new Map<string, string>();
for (const module of project.children ?? []) {
  const entry = entries.find(({ source }) =>
    [".ts", "/index.ts"].some((ending) => relative(PACKAGES, source) === module.name + ending),
  );
  if (entry === undefined) throw new Error(`No entry is at ${module.name}.`);
  module.name = entry.name.replace("@reckoner/", "").replaceAll("/", "-");
  titles.set(module.name, entry.name);
}
application.renderer.on(MarkdownPageEvent.END, (page) => {
  page.contents = `---\ntitle: "${titles.get(page.model.name)}"\n---\n\n${page.contents}`;
});
await application.generateOutputs(project);
rmSync(join(OUTPUT, "README.md"));

function publicEntries(folder: string): { name: string; source: string }[] {
  const manifest: Manifest = JSON.parse(
    readFileSync(join(PACKAGES, folder, "package.json"), "utf8"),
  );
  return Object.entries(manifest.exports)
    .filter(([path]) => path in (manifest.publishConfig?.exports ?? {}))
    .map(([path, source]) => ({
      name: manifest.name + path.slice(1),
      source: join(PACKAGES, folder, source),
    }));
}
