// What SheetJS misses in an .ods file: what is hidden, the formats of whole columns, and any limit.
import { formatCount } from "@reckoner/values";
import { MOST_COLUMNS, MOST_READ_CELLS } from "../limits.ts";
import { notAWorkbook, tooLarge } from "./archive.ts";

export interface Visibility {
  readonly isHidden: boolean;
  /** Numbered from 1. */
  readonly hiddenRows: readonly number[];
}

const GRID_TAG = /<table:(table|table-column|table-row|(?:covered-)?table-cell)(?=[\s/>])[^>]*>/g;

/** What is hidden in each sheet, in order. Throws if repeated cells would fill the memory. */
export function surveyOpenDocument(xml: string): Visibility[] {
  if (!xml.includes("<office:spreadsheet")) throw notAWorkbook();

  const hidingStyles = elements(xml.slice(0, xml.indexOf("<office:spreadsheet")), "style:style")
    .filter((style) => style.includes('table:display="false"'))
    .map((style) => attribute(style, "name"));
  let cells = 0;

  return elements(xml, "table:table").map((sheet) => {
    const hiddenRows: number[] = [];
    let line = 1;
    for (const row of elements(sheet, "table:table-row")) {
      const filled = elements(row, "table:table-cell").filter((cell) =>
        attribute(cell, "value-type"),
      );
      const count = repeats(row, "rows");
      cells += count * filled.reduce((sum, cell) => sum + repeats(cell, "columns"), 0);
      if (cells > MOST_READ_CELLS) throw tooLarge(`has over ${formatCount(MOST_READ_CELLS)} cells`);

      const isHidden =
        filled.length > 0 && (attribute(row, "visibility") ?? "visible") !== "visible";
      for (let copy = 0; isHidden && copy < count; copy++) hiddenRows.push(line + copy);
      line += count;
    }
    return { isHidden: hidingStyles.includes(attribute(sheet, "style-name") ?? ""), hiddenRows };
  });
}

/** The document with each column's style written on those of its cells that have none. */
export function withColumnStyles(xml: string): string {
  let styles: (string | undefined)[] = [];
  let column = 0;
  return xml.replace(GRID_TAG, (tag, name: string) => {
    const span = Math.min(repeats(tag, "columns"), MOST_COLUMNS);
    if (name === "table") styles = [];
    if (name === "table-row") column = 0;
    if (name === "table-column" && styles.length < MOST_COLUMNS) {
      styles.push(...Array(span).fill(attribute(tag, "default-cell-style-name")));
    }
    if (!name.endsWith("cell")) return tag;
    const style = styles[column];
    column += span;
    const isUnstyled = style !== undefined && attribute(tag, "style-name") === undefined;
    return isUnstyled ? tag.replace(name, () => `${name} table:style-name="${style}"`) : tag;
  });
}

/** The text from each opening tag of this name to the next. */
function elements(xml: string, name: string): string[] {
  return xml.split(new RegExp(`<${name}(?=[\\s>])`)).slice(1);
}

function attribute(element: string, name: string): string | undefined {
  return element.slice(0, element.indexOf(">")).split(`:${name}="`)[1]?.split('"')[0];
}

function repeats(element: string, what: "rows" | "columns"): number {
  return Number(attribute(element, `number-${what}-repeated`) ?? 1);
}
