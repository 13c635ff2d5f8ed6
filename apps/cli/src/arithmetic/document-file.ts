import { extname } from "node:path";
import { type Line, plainText } from "@reckoner/io";
import { jsonText } from "../shell/json.ts";

/** The ways in which a worksheet or a report can be shown. */
export interface Views<Document> {
  describe(document: Document): readonly Line[];
  html(document: Document): string;
}

/** What to write to an `--output` file that ends in .html, .txt or .json, or else nothing. */
export function documentFile<Document>(
  path: string,
  document: Document,
  views: Views<Document>,
): string | undefined {
  const extension = extname(path).toLowerCase();
  if (extension === ".html" || extension === ".htm") return views.html(document);
  if (extension === ".txt") return `${views.describe(document).map(plainText).join("\n")}\n`;
  if (extension === ".json") return `${jsonText(document, 2)}\n`;
  return undefined;
}
