import { basename } from "node:path";
import { LIBRARIES, ROOT } from "./libraries.ts";
import { pointAtRepository } from "./repository.ts";

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
if (!server || !repository) {
  console.error("Set GITHUB_SERVER_URL and GITHUB_REPOSITORY, as a workflow does.");
  process.exit(1);
}

const libraries = LIBRARIES.map(({ folder }) => `packages/${basename(folder)}`);
for (const directory of [...libraries, "apps/cli"]) {
  pointAtRepository(ROOT, directory, `${server}/${repository}`);
}
