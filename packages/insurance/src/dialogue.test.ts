import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { claim, memoryFile, runInsurance, scriptedTerminal, summarise, summary } from "./index.ts";

const MENU = ["Menu", "1. Make A Claim", "2. Get Summary", "0. Exit"];

async function play(answers, text = "", options = {}) {
  const terminal = scriptedTerminal(answers);
  const file = memoryFile(text, "claims.txt");
  const insurance = await runInsurance(terminal, file, options);
  return { ...terminal, insurance, text: file.text() };
}

test("the whole transcript", async () => {
  const run = await play(["1", "D", "1", "C", "1000", "1", "C", "0", "2", "5", "0"]);
  expect(run.transcript).toEqual([
    ...MENU,
    "Enter option: 1",
    "Enter policy type: D",
    "Invalid policy type",
    ...MENU,
    "Enter option: 1",
    "Enter policy type: C",
    "Enter claim amount: $1000",
    "Successful policy claim",
    ...MENU,
    "Enter option: 1",
    "Enter policy type: C",
    "Enter claim amount: $0",
    "Invalid claim amount",
    ...MENU,
    "Enter option: 2",
    "Summary of Policies A, B, C",
    "Policy  Total Claimed($)  Number of Claims",
    "  A                0.00                  0",
    "  B                0.00                  0",
    "  C             1000.00                  1",
    "End Summary",
    ...MENU,
    "Enter option: 5",
    "Invalid option",
    ...MENU,
    "Enter option: 0",
    "Application ended",
  ]);
  expect(run).toMatchObject({ text: "C 1000.0\n", warnings: [] });
  expect(run.insurance).toEqual({ A: [], B: [], C: [1000] });
});

describe("a claim", () => {
  test.each([
    ["C", "1000", "C 1000.0"],
    [" b ", "5,502.25", "B 5502.25"],
    ["a", "$9.50", "A 9.5"],
    ["Ａ", "１.２k", "A 1200.0"],
    ["A", "0.01", "A 0.01"],
    ["A", "100,000,000,000", "A 100000000000.0"],
  ])("of %j for %j is the line %j", async (policy, amount, line) => {
    expect((await play(["1", policy, amount])).text).toBe(`${line}\n`);
  });

  test.each(["0", "-5", "1.005", "abc", "18xyz", "", "NaN", "1e3"])(
    "for %j is invalid",
    async (amount) => {
      const run = await play(["1", "A", amount]);
      expect(run.transcript).toContain("Invalid claim amount");
      expect(run.text).toBe("");
    },
  );

  test.each(["", "AB", "constructor", "FLEET"])("on policy %j is invalid", async (policy) => {
    expect((await play(["1", policy], "FLEET 5.0\n")).transcript).toContain("Invalid policy type");
  });

  test("that cannot be saved is neither confirmed nor counted", async () => {
    const full = { append: () => Promise.reject(new Error("The disk is full.")) };
    const file = { ...memoryFile(), exclusive: (work) => work(full) };
    const insurance = { A: [], B: [], C: [] };
    const terminal = scriptedTerminal(["A", "5"]);
    await expect(claim(insurance, terminal, file)).rejects.toThrow("The disk is full.");
    expect(terminal.transcript).not.toContain("Successful policy claim");
    expect(insurance.A).toEqual([]);
  });
});

test("input may end at the menu, but not in the middle of a claim", async () => {
  expect((await play([])).transcript.at(-1)).toBe("Application ended");
  await expect(play(["1", "A"])).rejects.toMatchObject({ code: "input-ended" });
});

describe("a file that already holds claims", () => {
  const EARLIER = "B 4150.0\nC 500.0\nC -500.0 voids=2\nB 5502.25\n";

  test("is added to, and left out of the summary with a notice", async () => {
    const run = await play(["1", "A", "7"], EARLIER);
    expect(run.text).toBe(`${EARLIER}A 7.0\n`);
    expect(run.insurance).toEqual({ A: [7], B: [], C: [] });
    expect(run.warnings).toEqual([
      "claims.txt already holds 2 claims, which this run's summary leaves out.",
    ]);
  });

  test("fills the dictionary on resuming", async () => {
    const run = await play([], EARLIER, { resume: true });
    expect(run.insurance).toEqual({ A: [], B: [4150, 5502.25], C: [] });
    expect(run.warnings).toEqual([]);
  });

  test("gets a warning for each thing that resuming leaves out", async () => {
    const run = await play([], "A 1.0\nB one\nFLEET 2.0\n", { resume: true });
    expect(run.insurance).toEqual({ A: [1], B: [], C: [] });
    expect(run.warnings).toEqual([
      expect.stringContaining('claims.txt, line 2: "one" is not an amount.'),
      expect.stringContaining("also holds 1 claim outside policies A, B and C"),
    ]);
  });
});

describe("the summary", () => {
  test("adds in cents", () => {
    expect(summarise({ A: [0.1, 0.2], B: [4150, 5502.25], C: [] })).toEqual({
      policies: [
        { policy: "A", total: 0.3, claims: 2 },
        { policy: "B", total: 9652.25, claims: 2 },
        { policy: "C", total: 0, claims: 0 },
      ],
      total: 9652.55,
      claims: 4,
    });
  });

  test("keeps the last cent of a total past 2^53 cents", () => {
    const terminal = scriptedTerminal([]);
    summary({ A: [...Array(2000).fill(100_000_000_000), 0.01], B: [], C: [] }, terminal);
    expect(terminal.transcript[2]).toMatch(/^ {2}A +200000000000000\.01 +2001$/);
  });

  test("of any claims is the same after resuming from the file", async () => {
    const entry = fc.tuple(fc.constantFrom("A", "B", "C"), fc.integer({ min: 1, max: 1e9 }));
    await fc.assert(
      fc.asyncProperty(fc.array(entry), async (entries) => {
        const answers = entries.flatMap(([policy, cents]) => ["1", policy, `${cents / 100}`]);
        const first = await play(answers);
        const cents = entries.reduce((sum, entry) => sum + entry[1], 0);
        expect(summarise(first.insurance).total).toBe(cents / 100);
        expect((await play([], first.text, { resume: true })).insurance).toEqual(first.insurance);
      }),
    );
  });
});
