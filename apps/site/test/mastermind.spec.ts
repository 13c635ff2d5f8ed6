import { blockStorage, downloadOf, expect, expectAccessible, open, reload, test } from "./site.ts";

/** Both hide YBRP, and are as the first release wrote them. */
const KEPT_CHALLENGE = "mastermind/#challenge=fd5f199e475ec8e9&v=1";
const KEPT_MATCH = `{"format":"reckoner-mastermind","version":1,"players":[{"name":"Ann"},{"name":"<b>Ben</b>"}],"variant":"house","pegs":"","colours":"","rotate":true,"code":"YBRP","seed":"42","moves":["BORY"]}`;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const board = (page) => page.getByRole("region", { name: "Board" });
const scores = (page) => board(page).locator(".row-score");

async function guess(page, pegs) {
  await page.keyboard.type(pegs);
  await page.keyboard.press("Enter");
}

async function restore(page, text) {
  const file = { name: "mastermind.json", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("Restore from a file").setInputFiles(file);
}

test("two people play by touch and keyboard, across a reload, to a report and a review", async ({
  page,
}) => {
  await open(page, "mastermind/");
  await page.getByText("Move this match").click();
  await restore(page, "Game 1");
  await expect(page.getByText("That is not a saved match.")).toBeVisible();
  await restore(page, KEPT_MATCH);
  await expect(scores(page)).toHaveText([/before: 0, after: 7/]);

  for (const peg of ["Y, yellow", "R, red", "O, orange"]) await button(page, peg).click();
  await button(page, "Guess").click();
  await expect(board(page)).toContainText("A guess has 4 colours, not 3.");
  await button(page, "Hole 2: R, take it out").click();
  await guess(page, "bg");
  await expect(board(page)).toContainText(
    "<b>Ben</b> guessed Y B O G: 2 black. Scored 1 new black × 5.",
  );
  await expectAccessible(page);

  await reload(page);
  await expect(scores(page)).toHaveCount(2);
  await guess(page, "ybpr");
  await guess(page, "ybrp");
  await expect(board(page)).toContainText("<b>Ben</b> broke the code YBRP.");
  const review = page.getByRole("region", { name: "The coach’s review" }).getByRole("listitem");
  await expect(review.first()).toContainText(/72 of 360.*0\.011/);
  await expectAccessible(page);

  const report = await downloadOf(page, () => button(page, "Download the report").click());
  expect(report.text).toMatch(/^Game 1: <b>Ben<\/b> broke.*Ann +2 +7 +0\n.*Most games won \(1\)/s);
  await button(page, "Play game 2").click();
  await expect(board(page)).toContainText("<b>Ben</b> to play");
});

test("a new match seats bots, gives hints, is shared by two tabs, and can be undone", async ({
  page,
  context,
}) => {
  await open(page, "mastermind/");
  await page.getByText("Change the players").click();
  await page.getByLabel("People").fill("Ann\nann");
  await button(page, "Start a new match").click();
  await expect(page.getByText('"ann" is already playing')).toBeVisible();
  await page.getByLabel("People").fill("Ann");
  await button(page, "Remove Easy bot").click();
  await button(page, "Add good").click();
  await page.getByLabel("Bulls and cows").check();
  await button(page, "Start a new match").click();
  await button(page, "Hint").click();
  await expect(board(page)).toContainText("5,040 codes are still possible. Try 0123");

  const other = await context.newPage();
  await open(other, "mastermind/");
  await expect(board(other)).toContainText("Ann to play");
  await button(other, "Give up").click();
  await button(page, "Play game 2").click();
  // It is the bot's turn in both tabs, and it must play only once.
  for (const tab of [page, other]) await expect(scores(tab)).toHaveCount(1);

  await page.getByText("Change the players").click();
  await button(page, "Start a new match").click();
  await expect(board(page)).toContainText("Game 1");
  await button(page, "Go back to that one").click();
  await expect(board(page)).toContainText("Game 2");
});

test("a challenge hides its code, and works with storage blocked", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await blockStorage(page);
  await open(page, KEPT_CHALLENGE);
  await expect(page.getByText("It took them 4 guesses.")).toBeVisible();
  await expect(page.getByText("This game is not being saved.")).toBeVisible();
  expect(await page.content()).not.toMatch(/YBRP|yellow, blue, red, purple/);
  await guess(page, "ybrp");
  await button(page, "Copy a challenge link").click();

  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(link);
  await expect(page.getByText("It took them 1 guess.")).toBeVisible();
  await expect(scores(page)).toHaveCount(0);
  await page.goto(link.replace("challenge=", "challenge=1"));
  await expect(page.getByText("This challenge is damaged.")).toBeVisible();
});

test("the solver helps at a real board, and plays a whole strategy", async ({ page }) => {
  await open(page, "mastermind/#tab=solve&variant=house&clues=BORY%3DWWB&v=1");
  const answer = page.locator(".answer-value");
  await expect(answer).toHaveText("72");
  await guess(page, "ggoo");
  await expect(answer).toHaveText("9");
  await guess(page, "rrrr");
  await expect(page.getByText(/No code fits both .*RRRR=-/)).toBeVisible();
  await expect(board(page).getByText("conflicts")).toHaveCount(2);
  await button(page, "Remove RRRR=-").click();
  await expect(answer).toHaveText("9");
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Strategies" }).click();
  await page.getByLabel("Optimal").check();
  await expect(page.getByRole("region", { name: "Results" })).toContainText("1,435");
  await page.getByLabel("Super").check();
  await expect(page.getByText("would take too long")).toBeVisible();
});

test("the console program takes a variant, bots and hints", async ({ page }) => {
  await open(page, "console/mastermind/#variant=classic&pegs=3&code=PPO&bot=good&hints=on&v=1");
  for (const answer of ["1", "Ann", "?", "RRR"]) {
    await page.getByLabel("Your answer").fill(answer);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("log")).toContainText(/216 codes are still.*Good bot guesses: /);
});
