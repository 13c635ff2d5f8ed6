import { read, type WorkBook, type WorkSheet } from "@e965/xlsx";
import { strFromU8, strToU8, zipSync } from "fflate";
import type { Bytes } from "../bytes/bytes.ts";
import type { SplitEntry } from "../entry.ts";
import { damagedWorkbook, gather, hasPassword, notAWorkbook, unpack } from "./archive.ts";
import { surveyOpenDocument, type Visibility, withColumnStyles } from "./open-document.ts";
import { rowsOf } from "./sheet-rows.ts";

export interface Sheet extends Visibility {
  readonly name: string;
  /** Counted from 0. Those of an .ods file are not known. */
  readonly hiddenColumns: readonly number[];
  /** The lines on which a cell starts that is merged over several rows. */
  readonly tallCells: readonly number[];
  /** Those that are not empty. Each call starts from the top. */
  rows(): Iterable<SplitEntry>;
}

declare module "@e965/xlsx" {
  interface WBProps {
    /** `fullCalcOnLoad` is set by programs that write formulas and cannot calculate them. */
    CalcPr?: { fullCalcOnLoad?: string };
  }
}

declare const console: { log: unknown; error: unknown };

/** The sheets of an .xlsx, .xls or .ods file. */
export async function readWorkbook(bytes: Bytes): Promise<Sheet[]> {
  const file = await gather(bytes);
  const parts = file[0] === "P".charCodeAt(0) ? unpack(file) : undefined;
  const content = parts?.["content.xml"] && strFromU8(parts["content.xml"]);
  const openDocument = content ? surveyOpenDocument(content) : undefined;
  if (parts && content) parts["content.xml"] = strToU8(withColumnStyles(content));
  // Packed again as they are, so that SheetJS gets only the parts that were checked.
  const book = parse(parts ? zipSync(parts, { level: 0 }) : file, openDocument === undefined);

  const settings = {
    countsFrom1904: book.Workbook?.WBProps?.date1904 === true,
    isUncalculated: /^(1|true)$/.test(book.Workbook?.CalcPr?.fullCalcOnLoad ?? ""),
  };
  return book.SheetNames.map((name, index) => {
    const sheet: WorkSheet | undefined = book.Sheets[name];
    const visibility = openDocument?.[index] ?? {
      isHidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
      hiddenRows: (sheet?.["!rows"] ?? []).flatMap((row, at) => (row?.hidden ? at + 1 : [])),
    };
    const rows = (): Iterable<SplitEntry> => {
      if (sheet === undefined) throw damagedWorkbook();
      return rowsOf(sheet, settings);
    };
    const tall = (sheet?.["!merges"] ?? []).filter(({ s, e }) => e.r > s.r).map(({ s }) => s.r + 1);
    const hiddenColumns = (sheet?.["!cols"] ?? []).flatMap((column, at) =>
      column?.hidden ? at : [],
    );
    return {
      name,
      ...visibility,
      hiddenColumns,
      tallCells: [...new Set(tall)].sort((a, b) => a - b),
      rows,
    };
  });
}

/** Only with `cellStyles` are Excel's hidden rows read. In .ods it would make every empty cell. */
function parse(file: Uint8Array, cellStyles: boolean): WorkBook {
  // SheetJS reports what it passes over on the console, where it would spoil a command's output.
  const { log, error } = console;
  Object.assign(console, { log: () => undefined, error: () => undefined });
  try {
    return read(file, { dense: true, cellStyles, cellNF: true, cellHTML: false, cellText: false });
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : "";
    if (/password|encrypt/i.test(reason)) throw hasPassword();
    throw /cannot find workbook stream/i.test(reason) ? notAWorkbook() : damagedWorkbook(cause);
  } finally {
    Object.assign(console, { log, error });
  }
}
