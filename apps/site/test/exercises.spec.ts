import { once } from "node:events";
import { createServer } from "node:http";
import { test as plainTest } from "@playwright/test";
import { right, slips } from "../src/exercises/tasks/bsd/answers.fixture.ts";
import { right as fairDice } from "../src/exercises/tasks/random-number/answers.fixture.ts";
import { blockStorage, downloadOf, expect, expectAccessible, open, reload, test } from "./site.ts";

const editor = (page) => page.locator(".cm-content");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const marking = (page) => page.locator(".marking");

async function run(page, code) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
  await page.keyboard.press("ControlOrMeta+Enter");
}

const runBody = (page, body) => run(page, `function calculateBsd(price) {\n${body}\n}`);

test("a learner fails, takes a hint, solves it, and finds it all kept", async ({ page }) => {
  await open(page, "exercises/bsd/");
  await page.getByLabel("price").fill("$200,000");
  await expect(page.locator(".returned")).toHaveText("2200");

  await run(page, slips["the top rate on the whole price"][0]);
  await expect(marking(page)).toContainText(/calculateBsd\(200000\).*2200.*4000.*whole price/);
  await button(page, "Hint 1 of 3").click();
  await expect(page.locator(".hints p")).toHaveCount(1);
  await expect(page.getByText("throughScale").first()).toBeHidden();
  await expectAccessible(page);

  await run(page, right[1]);
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  await expect(page.getByText("throughScale").first()).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(button(page, "Run")).toBeFocused();

  await button(page, "Start again").click();
  await expect(editor(page)).toContainText("first band only");
  await button(page, "Bring my code back").click();
  await button(page, "Hint 2 of 3").click();
  await expect(page.getByRole("link", { name: /Duty in bands.*solved/ })).toBeVisible();
  await expect.poll(() => savedWork(page)).toMatchObject({ draft: right[1], hints: 2 });
  await reload(page);
  await expect(editor(page)).toHaveText(right[1]);
  expect(page.url()).toMatch(/exercises\/bsd\/$/);
});

function savedWork(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("reckoner"));
    const entry = await done(
      database.transaction("entries").objectStore("entries").get("exercises/progress"),
    );
    return entry?.data.bsd;
  });
}

test("code that goes wrong gets a plain message, and the page carries on", async ({ page }) => {
  await open(page, "exercises/bsd/");
  await runBody(page, "return (1 +;");
  await expect(marking(page)).toContainText(/could not be read.*Line 2/);
  await expect(page.locator(".at-fault")).toHaveText("return (1 +;");

  await runBody(page, '\nthrow new Error("<b>oh</b>");');
  await expect(marking(page)).toContainText(/threw an error.*Line 3Error: <b>oh<\/b>/);

  await runBody(page, 'while (true) console.log("again");');
  await expect(marking(page)).toContainText(/still running after two seconds.*printed too much/);
  await expect.poll(() => page.workers()).toEqual([]);

  await run(page, right[0]);
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
});

test("the learner's code has no origin, and cannot reach what the site stores", async ({
  page,
}) => {
  await open(page, "exercises/bsd/");
  await runBody(
    page,
    `const reach = (use) => { try { return use() ? "reached" : "absent"; } catch (e) { return e.name; } };
    return [self.origin, reach(() => indexedDB.open("reckoner")), reach(() => self.caches)].join();`,
  );
  await expect(marking(page)).toContainText(/"null,SecurityError,(SecurityError|absent)"/);
});

// Not our own `test`, which would object to the browser's report of the refusal.
plainTest("nor can it send anything", async ({ page }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    await open(page, "exercises/bsd/");
    await runBody(page, `importScripts("http://127.0.0.1:${server.address().port}/");`);
    await expect(page.locator(".correction")).toBeVisible();
    expect(requests).toEqual([]);
  } finally {
    server.close();
  }
});

plainTest.describe("offline", () => {
  plainTest.use({ serviceWorkers: "allow" });
  plainTest.skip(Boolean(process.env.SITE_URL), "Only a built site has a service worker.");

  plainTest("an exercise that was never opened can be solved", async ({ page, context }) => {
    await open(page, "exercises/");
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await context.setOffline(true);
    await open(page, "exercises/bsd/");
    await run(page, right[0]);
    await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  });
});

test("work is downloaded, and restored in a browser that has none", async ({ page }) => {
  await open(page, "exercises/random-number/");
  await run(page, fairDice[0]);
  await page.getByRole("link", { name: "Next: Average the rolls" }).click();
  await expect(page.getByRole("link", { name: /Roll a die.*solved/ })).toBeVisible();

  await open(page, "exercises/");
  await expect(page.getByText("1 of 10")).toBeVisible();
  await expectAccessible(page);
  const { name, bytes } = await downloadOf(page, () =>
    button(page, "Download exercises.json").click(),
  );

  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await reload(page);
  await expect(page.getByText("0 of 10")).toBeVisible();
  await page
    .getByLabel("Restore from a file")
    .setInputFiles({ name, mimeType: "application/json", buffer: bytes });
  await expect(page.getByText("1 of 10")).toBeVisible();
});

test("with storage blocked it says so, and still marks", async ({ page }) => {
  await blockStorage(page);
  await open(page, "exercises/bsd/");
  await run(page, right[0]);
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("blocking storage");
});

test("a read that the browser cuts off gives a message, and no uncaught error", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      const request = get.call(this, key);
      this.transaction.abort();
      return request;
    };
  });
  await open(page, "exercises/");
  await expect(page.getByRole("alert").first()).toContainText("blocking storage");
});
