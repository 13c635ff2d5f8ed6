import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder, startInPseudoTerminal, startProcess, writeFiles } from "@reckoner/testing";
import { describe, expect, test } from "vitest";
import { ROOT } from "../src/checkout.js";

const STAMP_DUTY = ["stamp-duty", "--date", "2021-12-16"];
const ANSWERS = "SC\n1\n1,200,000\n";
const TRANSCRIPT = /^Enter citizenship.*\nBSD: \$32,600\n.*\nABSD: \$204,000\n/s;
const NPM_START = ["npm", "start", "--silent", "--"];

/** A newcomer's environment: without pnpm, and without what our own package manager has set. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_(registry|cafile))|pnpm_|INIT_CWD|NODE_PATH|CI$)/i.test(name) ||
        name.startsWith("NPM_CONFIG"),
    ),
  ),
  PATH: [
    ...process.env.PATH.split(delimiter).filter((folder) => !existsSync(join(folder, "pnpm"))),
    dirname(process.execPath),
  ].join(delimiter),
};

/** What a download of the working tree would hold, at a path with a space and without `.git`. */
function freshCopy() {
  const copy = join(scratchFolder(), "my reckoner");
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const paths = execFileSync("git", listing, { cwd: ROOT, encoding: "utf8" }).split("\0");
  for (const path of paths.filter((path) => path && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, path), join(copy, path));
  }
  return copy;
}

function gitUrl() {
  const cwd = freshCopy();
  const git = (...args) => execFileSync("git", args, { cwd, stdio: "pipe" });
  git("init");
  git("add", ".");
  git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Test");
  return `git+${pathToFileURL(cwd)}`;
}

function run(command, cwd, input = "") {
  const { child, ended } = startProcess(command, { cwd, env });
  child.stdin.end(input);
  return ended;
}

async function succeed(command, cwd, input) {
  const { status, stdout, stderr } = await run(command, cwd, input);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

describe("with only Node and npm", { timeout: 600_000 }, () => {
  test("npm start sets up once, and then is the command", async () => {
    const copy = freshCopy();
    const twoFirstRuns = [1, 2].map(() => succeed([...NPM_START, ...STAMP_DUTY], copy, ANSWERS));
    for (const stdout of await Promise.all(twoFirstRuns)) expect(stdout).toMatch(TRANSCRIPT);
    expect(existsSync(join(copy, "apps/site/node_modules/astro"))).toBe(false);

    const elsewhere = scratchFolder();
    const fromElsewhere = ["npm", "--prefix", copy, ...NPM_START.slice(1), "insurance"];
    expect(await run(fromElsewhere, elsewhere, "1\nC\n5\n")).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect(readFileSync(join(elsewhere, "claims.txt"), "utf8")).toBe("C 5.0\n");

    expect((await run([...NPM_START, "nonsense"], copy)).status).toBe(2);
    const typed = startInPseudoTerminal([...NPM_START, ...STAMP_DUTY], { cwd: copy, env });
    await typed.answer("foreigner): ", "\u0003");
    expect((await typed.ended).status).toBe(130);
  });

  test("npm start rebuilds after a change, and explains a build that fails", async () => {
    const copy = freshCopy();
    writeFiles(copy, { ".setup/lock": `${2 ** 22 + 1}` });
    await succeed(NPM_START, copy);

    const source = join(copy, "packages/io-node/src/terminal/run-in-terminal.ts");
    appendFileSync(source, 'console.log("Changed");');
    expect(await succeed([...NPM_START, ...STAMP_DUTY], copy, ANSWERS)).toContain("Changed");

    appendFileSync(source, "not TypeScript");
    const { status, stdout, stderr } = await run(NPM_START, copy);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/run-in-terminal\.ts.*Set-up stopped at/s);
  });

  test("a plain npm install, before or after pnpm's, breaks nothing", async () => {
    const copy = freshCopy();
    const someChecks = ["npm", "test", "--", "--filter=@reckoner/io", "--force"];
    for (const round of ["before", "after"]) {
      await succeed(["npm", "install"], copy);
      expect(await succeed(someChecks, copy), round).toMatch(/Tests .*\d+ passed/);
      expect(await succeed([...NPM_START, ...STAMP_DUTY], copy, ANSWERS)).toMatch(TRANSCRIPT);
    }
  });

  test.each([
    ["into a project", [], "node_modules/.bin"],
    ["globally", ["--global", "--install-links"], "bin"],
  ])("the command installs from a git URL %s", async (_, flags, bin) => {
    const project = scratchFolder();
    mkdirSync(join(project, "lib"));
    const install = ["npm", "install", "--allow-git=root", "--prefix", project, ...flags, gitUrl()];
    await succeed(install, project);
    const reckoner = join(project, bin, "reckoner");
    expect(await succeed([reckoner, ...STAMP_DUTY], project, ANSWERS)).toMatch(TRANSCRIPT);
  });
});
