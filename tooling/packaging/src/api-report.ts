import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { scratchFolder } from "@reckoner/testing";
import type { Entry } from "./libraries.ts";

const IGNORED = { logLevel: ExtractorLogLevel.None };

/** An entry's exports as Markdown, and faults such as a type that is mentioned but not exported. */
export function describeApi({ specifier, types }: Entry): { report: string; faults: string[] } {
  const scratch = scratchFolder();
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(scratch, "package.json"),
    packageJson: { name: specifier.split("/").slice(0, 2).join("/") },
    configObject: {
      projectFolder: scratch,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          files: [types],
          compilerOptions: { module: "nodenext", lib: ["es2023"], types: [], skipLibCheck: true },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: "report",
        reportFolder: scratch,
        reportTempFolder: scratch,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
        extractorMessageReporting: {
          default: IGNORED,
          "ae-forgotten-export": { logLevel: ExtractorLogLevel.Error },
        },
        tsdocMessageReporting: { default: IGNORED },
      },
    },
  });

  const faults: string[] = [];
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback(message) {
      message.handled = true;
      if (message.logLevel === ExtractorLogLevel.Error) faults.push(message.text);
    },
  });

  // Without its remarks on doc comments, a report changes only when the API does.
  const declarations = /```ts\n(.*)```/s
    .exec(readFileSync(join(scratch, "report.api.md"), "utf8"))?.[1]
    ?.replace(/^ *\/\/.*\n/gm, "")
    .trim();
  const heading = `# ${specifier}\n\nWritten by \`pnpm api:update\`. Later releases must keep all of it.`;
  return { report: `${heading}\n\n\`\`\`ts\n${declarations}\n\`\`\`\n`, faults };
}
