import { escapeHtml, printedDocument } from "@reckoner/arithmetic/text";
import type { Exercise } from "./exercise.ts";
import type { Mark, Marking } from "./mark.ts";
import { describeMark, excerptOf, scoreOf } from "./wording.ts";

export interface MarkedFile extends Marking {
  readonly file: string;
}

const STYLE = `
table { width: 100%; margin-block: 4mm; border-collapse: collapse; }
th, td { padding: 1mm 2mm; border-bottom: 0.2mm solid #bbb; text-align: left; overflow-wrap: anywhere; }
h2 { margin-top: 8mm; font-size: 13pt; overflow-wrap: anywhere; }
h3 { margin-top: 3mm; font-size: 11pt; }
p, pre { white-space: pre-wrap; overflow-wrap: anywhere; }
pre { margin-top: 2mm; padding: 2mm; background: #f4f2ec; font-size: 9pt; }
.failed { color: #a3170f; }`;

/** The table of marks, and then each failing run. */
export function marksPage({ title }: Exercise, files: readonly MarkedFile[]): string {
  const rows = files.map((marked, index) => {
    const { passed, outOf } = scoreOf(marked);
    const name = escapeHtml(marked.file);
    const link = marked.marks.some(({ fault }) => fault)
      ? `<a href="#file-${index}">${name}</a>`
      : name;
    const verdict = marked.solved ? "<td>Passed" : '<td class="failed">Failed';
    return `<tr><td>${link}${verdict}<td>${passed} of ${outOf}<td>${escapeHtml(marked.notes.join(" "))}</tr>`;
  });
  const failures = files.flatMap(({ file, marks }, index) => {
    const failed = marks.filter(({ fault }) => fault);
    return failed.length === 0
      ? []
      : [`<h2 id="file-${index}">${escapeHtml(file)}</h2>`, ...failed.map(failureHtml)];
  });
  const table = ["<table><tr><th>File<th>Result<th>Checks<th>Notes</tr>", ...rows, "</table>"];
  const body = [
    `<section class="page"><h1>Marks: ${escapeHtml(title)}</h1>`,
    ...table,
    ...failures,
    "</section>",
  ];
  return printedDocument(`Marks: ${title}`, STYLE, body.join("\n"));
}

function failureHtml(mark: Mark): string {
  const lines = excerptOf(mark.fault?.transcript ?? []).map(({ printed, typed, isMarked }) => {
    const line = escapeHtml(printed) + (typed === undefined ? "" : `<b>${escapeHtml(typed)}</b>`);
    return isMarked ? `<mark>${line}</mark>` : line;
  });
  const heading = `<h3 class="failed">${escapeHtml(mark.title)}${mark.further ? " (further)" : ""}</h3>`;
  return `${heading}<p>${escapeHtml(describeMark(mark))}</p>${lines.length > 0 ? `<pre>${lines.join("\n")}</pre>` : ""}`;
}
