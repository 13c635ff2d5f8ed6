import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calculateAbsd, calculateBsd, runStampDuty, scriptedTerminal } from "./index.ts";

const STATUS = "Enter citizenship status (SC = citizen, PR = permanent resident, F = foreigner): ";

async function play(answers, date = "2021-12-16") {
  const terminal = scriptedTerminal(answers);
  await runStampDuty(terminal, { date });
  return terminal.transcript;
}

const dollarsIn = (line) => Number(line.split("$").at(-1).replaceAll(",", ""));

test("a citizen's second home in December 2021", async () => {
  expect(await play(["SC", "1", "1,200,000"])).toEqual([
    `${STATUS}SC`,
    "Enter number of properties currently owned: 1",
    "Enter price of property: $1,200,000",
    "BSD: $32,600",
    "  1% of $180,000 = $1,800",
    "  2% of $180,000 = $3,600",
    "  3% of $640,000 = $19,200",
    "  4% of $200,000 = $8,000",
    "ABSD: $204,000",
    "  17% of $1,200,000 (citizen, second property)",
    "Total stamp duty: $236,600",
    "Rates in force on 16 December 2021.",
    "This is an estimate for one buyer, without reliefs; IRAS decides.",
  ]);
});

test.each([
  [" sc ", "0", "  0% of $1,000,000 (citizen, first property)"],
  ["Singaporean", "2", "  25% of $1,000,000 (citizen, third or later property)"],
  ["Singapore Citizen", "7", "  25% of $1,000,000 (citizen, third or later property)"],
  ["permanent resident", "0", "  5% of $1,000,000 (permanent resident, first property)"],
  ["S.P.R.", "1", "  25% of $1,000,000 (permanent resident, second property)"],
  ["f", "0", "  30% of $1,000,000 (foreigner, any property)"],
  ["Company", "3", "  35% of $1,000,000 (entity, any property)"],
])("%j with %s homes is asked all three questions", async (status, owned, line) => {
  const transcript = await play([status, owned, "1m"]);
  expect(transcript[2]).toBe("Enter price of property: $1m");
  expect(transcript).toContain(line);
});

test("an unusable answer gets a reason and the same question", async () => {
  const transcript = await play(["", "alien", "PR", "-1", "1.5", "0", "18xyz", "0", "500k"]);
  expect(transcript.slice(0, 16)).toEqual([
    STATUS,
    "Please enter SC, PR or F.",
    `${STATUS}alien`,
    "Please enter SC, PR or F.",
    `${STATUS}PR`,
    "Enter number of properties currently owned: -1",
    "Please enter a whole number from 0 to 10,000.",
    "Enter number of properties currently owned: 1.5",
    '"1.5" is not a whole number. Use digits only.',
    "Enter number of properties currently owned: 0",
    "Enter price of property: $18xyz",
    '"18xyz" is not an amount. Write it like 1,200.50.',
    "Enter price of property: $0",
    "Please enter an amount above $0.",
    "Enter price of property: $500k",
    "BSD: $9,600",
  ]);
});

test("a trust is asked for its owner's status until it has a rate of its own", async () => {
  const before = await play(["trustee", "SC", "0", "1m"], "2022-05-08");
  expect(before[1]).toMatch(/^Before 9 May 2022 a trust paid as its beneficial owner/);
  expect(await play(["trustee", "0", "1m"], "2022-05-09")).toContain("ABSD: $350,000");
});

describe("notes follow the last fixed line", () => {
  const notesOf = (transcript) =>
    transcript.slice(transcript.findIndex((line) => line.endsWith("IRAS decides.")) + 1);

  test("rounding", async () => {
    expect(notesOf(await play(["PR", "0", "200,000.55"]))).toEqual([
      "BSD of $2,200.011 is rounded down to the dollar.",
      "ABSD of $10,000.0275 is rounded down to the dollar.",
    ]);
    expect(notesOf(await play(["SC", "0", "50"]))).toEqual([
      "BSD of $0.50 is raised to the minimum of $1.",
    ]);
  });

  test("the day of the December 2021 announcement", async () => {
    expect(notesOf(await play(["SC", "1", "1m"], "2021-12-15"))).toEqual([
      "Higher ABSD was announced on 15 December 2021, but applies only from 16 December 2021.",
    ]);
  });

  test("a date past the last check of the rates", async () => {
    expect(notesOf(await play(["SC", "0", "1m"], "2026-10-19"))).toEqual([]);
    expect(notesOf(await play(["SC", "0", "1m"], "2026-10-20"))).toEqual([
      "The rates were last checked on 19 October 2026, and may have changed since.",
    ]);
  });
});

test.each([[[]], [["SC"]], [["SC", "1"]]])("input that ends after %j is passed on", (answers) =>
  expect(play(answers)).rejects.toMatchObject({ code: "input-ended" }),
);

test.each(["2014-02-21", "2023-02-30", "16/12/2021"])("%s is refused before any question", (date) =>
  expect(play([], date)).rejects.toThrow(RangeError),
);

test("the lines shown add up, and agree with the plain functions", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom("citizen", "pr", "foreigner"),
      fc.nat(4),
      fc.integer({ min: 100, max: 50_000_000 }),
      fc.constantFrom("2015-01-01", "2021-12-16", "2025-01-01"),
      async (profile, owned, price, date) => {
        const transcript = await play([profile, `${owned}`, `${price}`], date);
        const shown = (start) => dollarsIn(transcript.find((line) => line.startsWith(start)));
        const bands = transcript.filter((line) => /^ {2}\d.* = /.test(line));
        const cents = bands.reduce((sum, line) => sum + Math.round(dollarsIn(line) * 100), 0);

        expect(shown("BSD:")).toBe(Math.floor(cents / 100));
        expect(shown("BSD:")).toBe(calculateBsd(price, date));
        expect(shown("ABSD:")).toBe(calculateAbsd(price, { profile, owned }, date));
        expect(shown("Total")).toBe(shown("BSD:") + shown("ABSD:"));
      },
    ),
  ));
