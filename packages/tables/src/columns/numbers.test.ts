import { parseMoney } from "@reckoner/values";
import fc from "fast-check";
import { expect, test } from "vitest";
import { amountsIn, numbersIn } from "../index.ts";
import { open, shown, workbook } from "../table.fixture.ts";

async function column(cells, { reader = amountsIn, delimiter = ",", round, ...options } = {}) {
  const lines = [`price${delimiter}town`, ...cells.map((cell) => `"${cell}"${delimiter}Bedok`)];
  const table = await open(lines.join("\n"), options);
  return table.sample.map(reader(table, table.columns[0], { round }));
}
const meanings = async (...args) =>
  (await column(...args)).map((result) => (result.ok ? result.value : result.problem.code));

test.each([
  [["500000", "S$ 1,200,000.50", "1e+05", "1.2m"], {}, [500000, 1200000.5, 100000, 1200000]],
  [["9.952e+02", "1.125m"], {}, [995.2, 1125000]],
  [
    ["-", "$-", "$ -  ", "S$ –", "$(12.34)", "($1,200)", "S$ ( 5 )"],
    {},
    [0, 0, 0, 0, -12.34, -1200, -5],
  ],
  [["450 USD", "USD 75.50", "US$5", "$6 usd", "-"], {}, [450, 75.5, 5, 6, 0]],
  [["1.200,50 €", "€ 7,25"], {}, [1200.5, 7.25]],
  [["450 USD", "USD 5", "9 EUR", "7"], {}, [450, 5, "other-currency", "other-currency"]],
  [["450", "S$5", "RM9"], {}, [450, 5, "other-currency"]],
  [
    ["12$50", "12 USD 50", "450 ABC", "#REF!"],
    {},
    ["not-money", "not-money", "not-money", "error-cell"],
  ],
  [["(12.50)", "12.50-", "-3"], {}, [-12.5, -12.5, -3]],
  [["1134.4400000000001", "0.30000000000000004"], {}, [1134.44, 0.3]],
  [["1.200,50", "850.000", "7"], {}, [1200.5, 850000, 7]],
  [["12,5", "1 200,75"], {}, [12.5, 1200.75]],
  [["1.200.000", "850.000"], {}, [1200000, 850000]],
  [["12,5", "7"], { delimiter: ";" }, [12.5, 7]],
  [["1,200", "850,000"], { delimiter: ";" }, [1200, 850000]],
  [["850.000"], { decimal: "comma" }, [850000]],
  [["850.000"], { decimal: "point" }, [850]],
  [["10.005", "1.234"], { round: true }, [10.01, 1.23]],
  [["", "abc", "1.5", "1.2345"], {}, ["empty", "not-money", 1.5, "fraction-of-cent"]],
])("%j with %j", async (cells, options, expected) => {
  expect(await meanings(cells, options)).toEqual(expected);
});

test.each([
  [
    ["500", "1,20", "600"],
    [500, "not-money", 600],
  ],
  [
    ["1,200", "1,20", "3,400"],
    [1200, "not-money", 3400],
  ],
  [
    ["1.5", "1.200,50", "2.5"],
    [1.5, "not-money", 2.5],
  ],
  [
    ["1,5", "1,200.50", "2,5"],
    [1.5, "not-money", 2.5],
  ],
  [
    ["500", "850.000", "600"],
    [500, "ambiguous-money", 600],
  ],
])("one typo does not turn %j", async (cells, expected) => {
  expect(await meanings(cells)).toEqual(expected);
});

test("a cell that contradicts its column says where it is, and which option would read it", async () => {
  const [, { problem }] = await column(["1.5", "2,5", "3.5"]);
  expect(problem).toMatchObject({ line: 3, field: "price" });
  expect(problem.remedies).toMatchObject([{ option: "decimal", values: ["comma"] }]);
});

test("a column that could be either is refused", async () => {
  await expect(column(["850.000", "920.000"])).rejects.toMatchObject({ code: "ambiguous-decimal" });
});

test("unless the rest of the table has decimal commas", async () => {
  const table = await open("price;area\n850.000;92,5\n920.000;101,25\n");
  expect(amountsIn(table, table.columns[0])(table.sample[0]).value).toBe(850000);
});

test.each([
  ["its cells", "price\n450 USD\nUSD 5\n"],
  ["its header", "town,PriceUSD\nBedok,450\nYishun,$5\n"],
  ["a column of currencies", "Currency,price\nUSD,450\nusd,5\n"],
  ["its format", workbook({ A: [["price"], [shown(450, "[$USD] 0")], [shown(5, '"US$"0.00')]] })],
])("a currency is named from %s, or refused where only ours will do", async (_, file) => {
  const table = await open(file);
  const last = table.columns.at(-1);
  expect(table.sample.map(amountsIn(table, last)).map(({ value }) => value)).toEqual([450, 5]);
  expect(table.assumptions()).toMatchObject([
    { code: "currency", message: expect.stringContaining("is in USD") },
  ]);
  const { problem } = amountsIn(table, last, { homeCurrencyOnly: true })(table.sample[0]);
  expect(problem.message).toContain("is in USD. Give the amount in Singapore dollars");
});

test("numbers keep all their places", async () => {
  const reader = numbersIn;
  expect(await meanings(["0.12345", "-1e-3", "1,042", "x"], { reader })).toEqual([
    0.12345,
    -0.001,
    1042,
    "not-number",
  ]);
  expect(await meanings(["0,123", "0,5", "1,234"], { reader })).toEqual([0.123, 0.5, 1.234]);
});

test("the short cuts read an amount as parseMoney does", async () => {
  const figure = fc.stringMatching(/^(\d{1,13}|\d{1,3}(,\d{3}){1,4})(\.\d{1,3})?$/);
  const cells = fc.sample(figure, 1000);
  const expected = cells.map((cell) => parseMoney(cell, { decimal: "point" }));
  expect(await meanings(cells, { decimal: "point" })).toEqual(
    expected.map((result) => (result.ok ? result.value : result.problem.code)),
  );
});
