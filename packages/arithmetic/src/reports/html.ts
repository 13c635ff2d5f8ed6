import { escapeHtml, printedDocument } from "../worksheets/printed-page.ts";
import type { ClassReport } from "./class.ts";
import { outlineOf, type Section } from "./outline.ts";

const STYLE = `
h2 { margin-top: 7mm; font-size: 13pt; break-after: avoid; }
p, table, dt { margin-top: 2mm; }
dt { font-weight: bold; break-after: avoid; }
dd { margin-left: 5mm; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 1mm 2mm; text-align: left; border-bottom: 0.2mm solid #bbb; }
.right { text-align: right; white-space: nowrap; }`;

/** A report to print, or to send to a parent. */
export function reportHtml(report: ClassReport): string {
  const sections = outlineOf(report).map(sectionHtml).join("\n");
  return printedDocument(
    "Arithmetic report",
    STYLE,
    `<div class="page">\n<h1>Arithmetic report</h1>\n${sections}\n</div>`,
  );
}

function sectionHtml({ heading, paragraphs = [], points = [], table }: Section): string {
  const terms = points.map(
    ({ text, details }) =>
      element("dt", text) + details.map((detail) => element("dd", detail)).join(""),
  );
  return [
    element("h2", heading),
    ...paragraphs.map((paragraph) => element("p", paragraph)),
    terms.length > 0 ? `<dl>${terms.join("\n")}</dl>` : "",
    table ? tableHtml(table) : "",
  ].join("\n");
}

function tableHtml({ columns, rows }: NonNullable<Section["table"]>): string {
  const row = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell, index) => element(tag, cell, columns[index]?.align)).join("")}</tr>`;
  const headings = row(
    "th",
    columns.map(({ heading }) => heading),
  );
  return `<table><thead>${headings}</thead><tbody>\n${rows.map((cells) => row("td", cells)).join("\n")}\n</tbody></table>`;
}

function element(tag: string, text: string, className?: string): string {
  return `<${tag}${className ? ` class="${className}"` : ""}>${escapeHtml(text)}</${tag}>`;
}
