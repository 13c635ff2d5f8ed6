import { expect, test } from "vitest";
import { datesIn, unreadDates } from "../index.ts";
import { open } from "../table.fixture.ts";

async function column(cells, options) {
  const table = await open(
    ["date,price", ...cells.map((cell) => `"${cell}",1`)].join("\n"),
    options,
  );
  const results = table.sample.map(datesIn(table, table.columns[0]));
  const dates = results.map((result) => (result.ok ? result.value.date : result.problem.code));
  return { results, dates, assumptions: table.assumptions() };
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
    results: [{ value: { ifMonthFirst: "2023-03-04" } }],
    assumptions: [{ code: "day-first", remedies: [{ option: "dateOrder", values: ["mdy"] }] }],
  });
});

test.each([[["13/04/2023", "14/04/2023"]], [Array(10).fill("01/04/2023")]])(
  "one typo does not turn %j",
  async (cells) => {
    const { dates, results } = await column([...cells, "04/27/2023"]);
    expect(dates[0]).toMatch(/^2023-04/);
    expect(results.at(-1).problem.remedies).toMatchObject([
      { option: "dateOrder", values: ["mdy"] },
    ]);
  },
);

test.each([
  [["27/04/2023", "04/27/2023"]],
  [["04/27/2023", "04/27/2023", "27/04/2023"]],
  [[...Array(50).fill("27/04/2023"), "04/27/2023", "4/27/23 9:00"]],
])("among both orders, only a date that could be either is bad: %#", async (cells) => {
  const { dates, assumptions } = await column([...cells, "04/04/2023", "03/04/2023"]);
  expect(dates).toEqual([...cells.map(() => "2023-04-27"), "2023-04-04", "ambiguous-date-order"]);
  expect(assumptions).toMatchObject([{ code: "mixed-date-orders" }]);
});

test("a header may give the order", async () => {
  const table = await open("Date (mm/dd/yyyy),price\n03/04/2023,1\n");
  expect(datesIn(table, table.columns[0])(table.sample[0]).value.date).toBe("2023-03-04");
});

test("four digits are a month and a year only where they are known to be", async () => {
  const table = await open("date,price\n0122,1\n122,1\n1322,1\n");
  const dates = (options) => table.sample.map(datesIn(table, table.columns[0], options));
  expect(dates({ mmyy: true }).map(({ value }) => value?.first)).toEqual([
    "2022-01-01",
    "2022-01-01",
    undefined,
  ]);
  expect(dates().map(({ ok }) => ok)).toEqual([false, false, false]);
});

test("a column of dates is told from years, numbers and ranges of floors", async () => {
  const table = await open("a,b,c,d,e,f,price\n4/27/23,1986,45043,07 TO 09,May-26,05-11,1\n");
  expect(unreadDates(table, []).map(({ name }) => name)).toEqual(["a", "e"]);
});
