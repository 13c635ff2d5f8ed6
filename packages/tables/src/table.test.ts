import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { open, PRICE, read, rowsOf, trickle, utf8 } from "./table.fixture.ts";

const CLEAN = "town,price\nBédok €,500000\nYishun,420000\n";
const EXPECTED = {
  header: ["town", "price"],
  rows: [
    ["Bédok €", "500000"],
    ["Yishun", "420000"],
  ],
  problems: [],
};
const utf16 = (text) => new Uint8Array(Buffer.from(text, "utf16le"));

describe("a file as people save it reads as the clean one does", () => {
  test.each([
    ["clean", CLEAN],
    ["semicolons", CLEAN.replaceAll(",", ";")],
    ["tabs", CLEAN.replaceAll(",", "\t")],
    ["a Markdown fence", `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ["a sep= line", `sep=~\r\n${CLEAN.replaceAll(",", "~")}`],
    ["a byte-order mark", `\ufeff${CLEAN}`],
    ["UTF-16", utf16(`\ufeff${CLEAN}`)],
    ["UTF-16, big end first, unmarked", new Uint8Array(Buffer.from(utf16(CLEAN)).swap16())],
    ["Windows-1252", new Uint8Array(Buffer.from(CLEAN.replace("€", "\x80"), "latin1"))],
    ["mixed line ends", "town,price\rBédok €,500000\r\nYishun,420000\n"],
    ["no final newline", CLEAN.trim()],
    ["a DOS end-of-file mark", `${CLEAN}\x1a`],
    ["title rows", `Resale prices, 2024\nTown:,All\n\n${CLEAN}`],
    ["a title that is a column's name", `Price\n${CLEAN}`],
    ["empty rows", `\n,\n${CLEAN.replaceAll("\n", "\n\n , \n")}`],
    ["trailing empty columns", CLEAN.replaceAll("\n", ",,\n")],
    ["spaces round cells", 'town , price\n "Bédok €" , 500000\nYishun\u00a0,\t420000 \n'],
    ["every cell quoted", CLEAN.replace(/[^,\n]+/g, '"$&"')],
    ["a closing total", `${CLEAN}TOTAL:,"920,000"\n`],
    ["two files joined", CLEAN.replace("Yishun", "\ufefftown,price\nYishun")],
  ])("%s", async (_, file) => {
    const bytes = typeof file === "string" ? utf8(file) : file;
    expect(await read(bytes)).toMatchObject(EXPECTED);
    expect(await read(trickle(bytes, 1))).toMatchObject(EXPECTED);
  });

  test("the first accent may come long after the start, in either encoding", async () => {
    const start = utf8(`town,price\n${"Bedok,1\n".repeat(20_000)}Café,2\n`);
    const { rows } = await read([start, new Uint8Array([0x93, 0xe9, 0x94, 0x2c, 0x33])]);
    expect(rows.slice(-2)).toEqual([
      ["Café", "2"],
      ["“é”", "3"],
    ]);
  });
});

describe("the header", () => {
  test.each([
    ["a list of numbers has none", "4\n6\n1\n", undefined, 3],
    ["nor has a list of large prices", "1,200,000\n850,000\n", undefined, 2],
    ["nor have rows of words and figures", "A,100\nB,250\n", undefined, 2],
    ["nor has a class list", "Ann\nTan, Mei Ling\nRaj\n", undefined, 3],
    ["words above figures are one", "Throw\n4\n6\n", ["Throw"], 2],
    ["it is found under a title", "Throws\n\nWho,Got\nAnn,4\nRaj,6\n", ["Who", "Got"], 2],
    ["and after a gap", "My throws\n\nGot\n4\n6\n", ["Got"], 2],
    [
      "it may number its columns",
      "Date,Ball 1,2,3,Bonus\n2024-01-04,9,17,30,4\n",
      ["Date", "Ball 1", "2", "3", "Bonus"],
      1,
    ],
    [
      "it may have two rows",
      "town,Sums,\n,Paid,Due\nBedok,1,2\n",
      ["town", "Sums Paid", "Sums Due"],
      1,
    ],
    [
      "a record with gaps is no second row",
      "town,price,note\n,tbc,late\nBedok,1,\n",
      ["town", "price", "note"],
      2,
    ],
    ["it may name years", "Sales\ntown,2023,2024\nBedok,1,2\n", ["town", "2023", "2024"], 1],
  ])("%s", async (_, file, header, count) => {
    const table = await read(file, { header: "optional" });
    expect([table.header, table.rows.length, table.problems]).toEqual([header, count, []]);
  });

  test("one column keeps its commas", async () => {
    expect((await read("price\n1,200,000\n850,000\n")).rows).toEqual([["1,200,000"], ["850,000"]]);
  });

  test("unnamed and repeated columns get names of their own", async () => {
    const { header } = await read(",price,note,note,,\n1,2,a,b,c,\n");
    expect(header).toEqual(["column 1", "price", "note", "note (column 4)", "column 5"]);
  });
});

describe("columns", () => {
  const choose = async (header, wanted) => (await open(`${header}\n1,2,3\n`)).require(wanted);

  test.each(["Resale_Price", "RESALE PRICE ($)", "resalePrice", "Price (S$)", "Price in SGD"])(
    "%s is the price",
    async (name) => expect((await choose(`a,${name},Unit Price`, PRICE)).index).toBe(1),
  );

  test("a vaguer name counts only without a usual one", async () => {
    const wanted = { ...PRICE, headers: [...PRICE.headers, ["amount"]] };
    expect((await choose("amount,price,c", wanted)).name).toBe("price");
    expect((await choose("amount,b,c", wanted)).name).toBe("amount");
  });

  test.each(["cost", "COST", "3"])("the user may choose %s", async (chosen) => {
    expect((await choose("price,b,Cost", { ...PRICE, chosen })).name).toBe("Cost");
  });

  test.each([
    ["a,b,c", undefined, 'No price column was found. The columns are "a", "b" and "c".'],
    ["price,b,c", "cost", 'There is no column "cost". The columns are "price", "b" and "c".'],
    ["price,b,PRICE", undefined, 'Several columns could be the price: "price" and "PRICE".'],
  ])("%s is refused, with the option that settles it", async (header, chosen, message) => {
    await expect(choose(header, { ...PRICE, chosen })).rejects.toMatchObject({
      field: "price",
      message,
      remedies: [{ option: "priceColumn", values: expect.arrayContaining([header.split(",")[0]]) }],
    });
  });

  test("the column taken is named", async () => {
    const table = await open("resale_price\n1\n");
    table.require(PRICE);
    expect(table.assumptions()).toMatchObject([
      {
        code: "column-taken",
        message: 'The price is taken from "resale_price".',
        remedies: [{ option: "priceColumn" }],
      },
    ]);
  });

  const BY_WORDS = { ...PRICE, headers: [{ needs: ["price"], allows: "final transaction" }] };
  test.each(["Final Price", "txn_price", "FinalPriceUSD", "Price of the Transaction (S$)"])(
    "%s is known by its words",
    async (name) => expect((await choose(`a,${name},c`, BY_WORDS)).index).toBe(1),
  );

  test.each(["Unit Price", "Final", "Price ($'000)", "Price %", "Priced"])(
    "%s has a word too many or too few",
    (name) => expect(choose(`a,${name},c`, BY_WORDS)).rejects.toMatchObject({ code: "no-column" }),
  );

  test("a column that only counts the rows is not taken on a vague name", async () => {
    const wanted = { ...PRICE, headers: [["price"], ["no"]] };
    expect((await open("no,b\n1,7\n2,7\n3,7\n")).find(wanted)).toBeUndefined();
    expect((await open("no,b\n1,7\n2,7\n4,7\n")).find(wanted).name).toBe("no");
  });
});

describe("nothing is dropped in silence", () => {
  test("lines are counted as an editor counts them", async () => {
    const { lines, rows } = await read('Title\n\ntown,price\n"a\r\nb",1\n\nc,2\r\rd,3');
    expect(lines).toEqual([4, 7, 9]);
    expect(rows[0]).toEqual(["a\r\nb", "1"]);
  });

  test("without a header, the other rows show that one has too many cells", async () => {
    expect((await read("A,100\nB,1,200\nC,300\n")).problems).toEqual(["2: too-many-cells"]);
  });

  test("a row with too many cells is bad, and keeps them all", async () => {
    expect(await read("town,price\nBedok,1,200,000\n")).toMatchObject({
      rows: [["Bedok", "1,200,000"]],
      problems: ["2: too-many-cells"],
    });
  });

  test.each(["c,3", '"c",3'])(
    "an unclosed quote spoils only its own row, before %s",
    async (end) => {
      const { rows, problems } = await read(`town,price\n"a,1\n5 b,2\n${end}\n`);
      expect(rows.map(([, price]) => price)).toEqual(["1", "2", "3"]);
      expect(problems).toEqual(["2: stray-quote"]);
    },
  );

  test("and does so in a file too long to wait for its end", async () => {
    const { rows, problems } = await read(
      `town,price\n"a,1\n${`${"b".repeat(999)},2\n`.repeat(3000)}`,
    );
    expect([rows.length, problems]).toEqual([3001, ["2: stray-quote"]]);
  });

  test("titles and totals are left out, and said to be", async () => {
    const file = "Sales\ntown,block,price\na,1,5\nSubtotal,,5\nb,2,6\nGrand total,2,11\n";
    expect(await read(file)).toMatchObject({
      lines: [3, 5],
      notes: [
        "Line 1 is above the header, so it is left out.",
        "Lines 4 and 6 are totals, so they are left out.",
      ],
    });
  });

  test("a record may have Total in its name", async () => {
    expect((await read("town,price\nTotal Care,5\nb,6\nTotal loss,7\n")).lines).toEqual([2, 3, 4]);
  });

  test("the sample is the first 10,000 records, and they all come again", async () => {
    const table = await open(`price\n${"123456\n".repeat(30_000)}`);
    expect([table.sample.length, (await rowsOf(table)).length]).toEqual([10_000, 30_000]);
  });
});

describe("what is not a table is refused with the reason", () => {
  const latin1 = (text) => new Uint8Array(Buffer.from(text, "latin1"));
  test.each([
    ["nothing", "", "empty-table"],
    ["only separators", " ,,\n\n", "empty-table"],
    [
      "the start of an old workbook",
      latin1("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
      "damaged-workbook",
    ],
    ["a PDF", "%PDF-1.7\n", "not-a-table"],
    ["a web page", "<html><table>", "not-a-table"],
    ["every byte", Uint8Array.from({ length: 1000 }, (_, at) => at * 37), "not-a-table"],
    ["too many columns", `${"a,".repeat(16_384)}price\n`, "too-large"],
  ])("%s", async (_, file, code) => {
    await expect(read(file)).rejects.toMatchObject({ name: "Failure", code });
  });

  test.each([
    '[{"price": 1}]',
    '\ufeff{\n  "Result": []}',
    '{"price":1}\n{"price":2}\n',
    "[[1, 2]]",
  ])("%j is named as JSON", (file) => expect(read(file)).rejects.toThrow("This is JSON"));

  test("an endless line is refused, and its source is closed", async () => {
    let closed = false;
    function* endless() {
      try {
        yield utf8("price\n1\n");
        while (true) yield utf8("9".repeat(50_000));
      } finally {
        closed = true;
      }
    }
    await expect(read(endless())).rejects.toMatchObject({ code: "line-too-long", line: 3 });
    expect(closed).toBe(true);
  });

  test("a line of just under 1 MB is read", async () => {
    expect((await read(`town,price\n${"a".repeat(1_048_000)},1\n`)).rows[0][1]).toBe("1");
  });

  test("any text gives rows or a failure, never a crash", async () => {
    const unit = fc.constantFrom(...',;\t"\r\n 1.a\0\ufeff', "price", "Total", "sep=");
    await fc.assert(
      fc.asyncProperty(fc.string({ unit, size: "medium" }), async (text) => {
        const outcome = await read(text).catch((error) => error);
        expect(outcome instanceof Error ? outcome.name : "Failure").toBe("Failure");
      }),
      { numRuns: 300 },
    );
  });
});

test("a sheet asked of a CSV file is not ignored in silence", async () => {
  expect((await read(CLEAN, { sheet: "2" })).notes).toEqual([
    "The file is text, not a workbook, so it has no sheets to choose from.",
  ]);
});
