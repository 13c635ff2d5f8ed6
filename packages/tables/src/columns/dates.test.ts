import { expect, test } from "vitest";
import { datesIn } from "../index.ts";
import { open } from "../table.fixture.ts";

async function column(cells, options) {
  const table = await open(
    ["date,price", ...cells.map((cell) => `"${cell}",1`)].join("\n"),
    options,
  );
  const results = table.sample.map(datesIn(table, table.columns[0]));
  const dates = results.map((result) => (result.ok ? result.value.date : result.problem.code));
  return { results, dates, notes: table.notes() };
}

test.each([
  "2023-04-27",
  "27/04/2023",
  "04/27/2023",
  "27-Apr-23",
  "Thursday, April 27, 2023",
  "20230427",
  "45043",
  "2023-04-27 00:00:00",
  "2023-04-27T23:30:00.000+08:00",
  "4/27/2023 3:05 PM",
])("%s is 27 April 2023", async (cell) => {
  const { results } = await column([cell]);
  expect(results[0].value).toEqual({ date: "2023-04-27", first: "2023-04-27" });
});

test.each(["2024-02", "Feb-24", "February 2024", "02/2024", "2024-Feb"])(
  "%s is a month",
  async (cell) => {
    const { results } = await column([cell]);
    expect(results[0].value).toEqual({ date: "2024-02-29", first: "2024-02-01" });
  },
);

test("what is not a date is refused", async () => {
  const { dates } = await column(["2023-02-30", "2023-13", "2023", "soon", ""]);
  expect(dates).toEqual(["no-such-date", "not-date", "not-date", "not-date", "empty"]);
});

test("the order is the whole column's", async () => {
  expect((await column(["03/04/2023", "04/27/2023"])).dates[0]).toBe("2023-03-04");
  expect((await column(["03/04/2023", "27/04/2023"])).dates[0]).toBe("2023-04-03");
  expect((await column(["03/04/2023"], { dateOrder: "mdy" })).dates[0]).toBe("2023-03-04");
});

test("with nothing to go by the day is first, and that is said", async () => {
  expect(await column(["03/04/2023"])).toMatchObject({
    dates: ["2023-04-03"],
    notes: ['Dates like "03/04/2023" are read day first. If not, use --date-order mdy.'],
  });
});

test.each([[["13/04/2023", "14/04/2023"]], [Array(10).fill("01/04/2023")]])(
  "one typo does not turn %j",
  async (cells) => {
    const { dates, results } = await column([...cells, "04/27/2023"]);
    expect(dates[0]).toMatch(/^2023-04/);
    expect(results.at(-1).problem.message).toContain("--date-order mdy");
  },
);

test("a column that is evenly split is refused", async () => {
  await expect(column(["27/04/2023", "04/27/2023", "03/04/2023"])).rejects.toMatchObject({
    code: "ambiguous-date-order",
  });
});
