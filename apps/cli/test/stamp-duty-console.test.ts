import { expect, test } from "vitest";
import { reckoner, startInTerminal } from "./reckoner.ts";

test("piped answers are echoed, and the duties follow", () => {
  const result = reckoner("stamp-duty --date 2021-12-16", { input: "SC\n1\n1,200,000\n" });
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(result.stdout).toContain("Enter price of property: $1,200,000\nBSD: $32,600\n");
  expect(result.stdout).toContain("\nABSD: $204,000\n");
});

test("the date is today's in Singapore, wherever the machine is", () => {
  const format = new Intl.DateTimeFormat("en-GB", {
    dateStyle: "long",
    timeZone: "Asia/Singapore",
  });
  const before = format.format();
  const { stdout } = reckoner("stamp-duty", { input: "F\n0\n1m\n", env: { TZ: "Etc/GMT+12" } });
  expect([before, format.format()]).toContain(/Rates in force on (.*)\./.exec(stdout)[1]);
});

test("input that ends early fails", () => {
  expect(reckoner("stamp-duty", { input: "SC\n" })).toMatchObject({
    status: 1,
    stderr: "Input ended\n",
  });
});

test("a date that the rates do not cover is bad usage", () => {
  const { status, stdout, stderr } = reckoner("stamp-duty --date 2014-02-21");
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain("before 22 February 2014");
});

test("in a terminal, a slip is asked again", async () => {
  const session = startInTerminal("stamp-duty --date 16/12/2021");
  await session.answer("foreigner): ", "pr");
  await session.answer("owned: ", "none");
  await session.answer("owned: ", "0");
  await session.answer("property: $", "1.2m");
  const { status, screen } = await session.ended;
  expect(status).toBe(0);
  expect(screen).toContain("Total stamp duty: $92,600\n");
});

test("Ctrl-C leaves at once", async () => {
  const session = startInTerminal("stamp-duty");
  await session.waitFor("foreigner): ");
  session.type("\u0003");
  expect((await session.ended).status).toBe(130);
});
