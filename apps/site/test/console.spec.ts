import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { PROGRAMS } from "../src/console/catalogue.ts";
import { flagWords } from "../src/console/flags.ts";
import { SAMPLE_RUNS } from "../src/console/sample-runs.ts";
import { blockStorage, downloadOf, expect, expectAccessible, open, reload, test } from "./site.ts";

const COMMAND = createRequire(import.meta.url).resolve("@reckoner/cli/dist/reckoner.cjs");

const transcript = (page) => page.getByRole("log");
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function answer(page, ...answers) {
  await page.getByLabel("Your answer").focus();
  for (const text of answers) {
    await page.keyboard.insertText(text);
    await page.keyboard.press("Enter");
  }
}

for (const program of PROGRAMS) {
  test(`${program.id} plays to its end just as it does on the command line`, async ({ page }) => {
    const { flags, answers } = SAMPLE_RUNS[program.id];
    const cwd = test.info().outputPath();
    mkdirSync(cwd, { recursive: true });
    const words = [...program.command, ...flagWords(program.flags, flags)];
    const input = `${answers.join("\n")}\n`;
    const command = spawnSync(process.execPath, [COMMAND, ...words], {
      cwd,
      input,
      encoding: "utf8",
    });
    expect(command.status).toBe(0);

    await open(page, `console/${program.id}/#${new URLSearchParams({ ...flags, v: "1" })}`);
    await expect(page.getByText(`reckoner ${words.join(" ")}`, { exact: true })).toBeVisible();
    await answer(page, ...answers);
    await expect(page.getByText("Ended", { exact: true })).toBeVisible();
    const lines = await transcript(page).locator("p").allTextContents();
    expect(`${lines.join("\n")}\n`).toBe(command.stdout);

    if (program.fileName === undefined) return;
    await expectAccessible(page);
    await reload(page);
    const file = await downloadOf(page, () => button(page, `Download ${program.fileName}`).click());
    expect(file.text).toBe(readFileSync(join(cwd, program.fileName), "utf8"));
    await expect(page.getByText("Last downloaded")).toBeVisible();
  });
}

test("a flag takes effect, and a bad one is told why beside its field", async ({ page }) => {
  await open(page, "console/stamp-duty/");
  const date = page.getByLabel("Date");
  await date.fill("30 Feb 2023");
  await expect(date).toHaveAccessibleDescription(/February 2023 has days 1 to 28/);

  await button(page, "December 2021").click();
  await expect(transcript(page)).toContainText("Enter citizenship status");
  await answer(page, "SC", "1", "1.2m");
  await expect(transcript(page)).toContainText("ABSD: $204,000");

  await button(page, "Restart").click();
  await button(page, "End input").click();
  await expect(transcript(page)).toHaveText(/^Enter citizenship status.*: Input ended$/);
});

test("markup in a player's name shows as text", async ({ page }) => {
  const name = "<img src=x><b>Ann</b>";
  await open(page, "console/mastermind/#code=YBRP&v=1");
  await answer(page, "1", name, "YBRP");
  await expect(transcript(page)).toContainText(`Winner(s): ${name}`);
  await expect(page.getByRole("region", { name: "mastermind.txt" })).toContainText(name);
  await expect(page.locator("main img, main b")).toHaveCount(0);
});

test("two tabs keep each other's claims", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page, other].map((tab) => open(tab, "console/insurance/")));
  const claims = (policy) => ["1", "2", "3"].flatMap((amount) => ["1", policy, amount]);
  await Promise.all([answer(page, ...claims("A")), answer(other, ...claims("B"))]);

  await expect(page.getByText("6 lines")).toBeVisible();
  const lines = (await page.locator(".file-text").textContent()).split("\n");
  expect(lines.sort()).toEqual(["A 1.0", "A 2.0", "A 3.0", "B 1.0", "B 2.0", "B 3.0"]);
});

test("a restored file is what the program resumes from", async ({ page }) => {
  await open(page, "console/insurance/");
  const buffer = Buffer.from("\ufeffB 4150.0\r\nB 5502.25", "utf16le");
  await page
    .getByLabel("Restore from a file")
    .setInputFiles({ name: "old.txt", mimeType: "text/plain", buffer });
  await expect(page.getByText("2 lines")).toBeVisible();
  await page.getByLabel("Include the claims already in the file").check();
  await expect(page.getByText("reckoner insurance --resume")).toBeVisible();
  await button(page, "Restart").click();
  await answer(page, "2");
  await expect(transcript(page)).toContainText(/B\s+9652.25\s+2/);
});

test("blocked storage gives a message, and no claim is said to be saved", async ({ page }) => {
  await blockStorage(page);
  await open(page, "console/insurance/");
  await expect(page.getByRole("alert")).toContainText("blocking storage");
  await answer(page, "1", "C", "1000", "0");
  await expect(page.getByText("Ended", { exact: true })).toBeVisible();
  await expect(transcript(page)).toContainText("blocking storage");
  await expect(transcript(page)).not.toContainText("Successful");
});
