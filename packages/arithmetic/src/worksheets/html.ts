import { PRINTED_SIGNS, type Question } from "../questions/question.ts";
import { escapeHtml, printedDocument } from "./printed-page.ts";
import { inGroupsOf, type Worksheet } from "./worksheet.ts";

const QUESTIONS_ON_PAGE = 20;

// Each digit has a square, as in an exercise book. Five rows of four sums fill a page.
const STYLE = `
header { display: flex; flex-direction: column; justify-content: space-between; height: 27mm; padding-bottom: 3mm; border-bottom: 0.6mm solid; }
header div { display: flex; gap: 6mm; align-items: baseline; justify-content: space-between; }
header small { font-size: 9pt; color: #555; white-space: nowrap; }
.long h1 { font-size: 11pt; }
.blank { display: flex; flex: 1; gap: 2mm; }
.blank:first-child { flex: 2; }
.blank::after { content: ""; flex: 1; border-bottom: 0.2mm solid; }
.sums { display: grid; grid-template: repeat(5, 43.5mm) / repeat(4, 1fr); padding: 4mm 0 0; list-style: none; }
.sums li { padding-right: 2mm; }
.number { display: block; font-size: 9pt; color: #555; }
.sums table { border-collapse: collapse; margin: 0 auto; font-size: 17pt; line-height: 1; }
.sums td { width: var(--square); height: 8.5mm; padding: 0; text-align: center; border: 0.2mm solid #cfd6dd; }
.sums .carries td { height: 5.5mm; }
.sums .answer td { height: 10mm; border-top: 0.5mm solid #111; border-bottom: 0.5mm solid #111; }
.key { margin-top: 6mm; }
.short .key { break-inside: avoid; }
.key h2 { font-size: 11pt; border-bottom: 0.2mm solid; break-after: avoid; }
.key ol { display: grid; grid-template-columns: repeat(4, 1fr); gap: 1mm 2mm; padding: 2mm 0 0; list-style: none; font-size: 8.5pt; white-space: nowrap; }
.key .number { display: inline-block; min-width: 5mm; font-size: inherit; }`;

/** Sheets to print on A4 or Letter. The answer keys come last, on pages of their own. */
export function worksheetHtml(worksheet: Worksheet): string {
  const sheets = worksheet.versions.flatMap(({ questions }, version) =>
    inGroupsOf(QUESTIONS_ON_PAGE, questions).map((_, page) => sheetPage(worksheet, version, page)),
  );
  return printedDocument(worksheet.title, STYLE, [...sheets, answerKeys(worksheet)].join("\n"));
}

function sheetPage({ title, seed, versions }: Worksheet, version: number, page: number): string {
  const questions = versions[version]?.questions ?? [];
  const pages = Math.ceil(questions.length / QUESTIONS_ON_PAGE);
  const first = page * QUESTIONS_ON_PAGE;
  const labels = [
    versions.length > 1 && `Version ${version + 1}`,
    pages > 1 && `Page ${page + 1} of ${pages}`,
    `Seed ${seed}`,
  ];

  // The same number of squares in every sum, so that none gives away the length of its answer.
  const squares = Math.max(...questions.map(squaresFor));
  const sums = questions
    .slice(first, first + QUESTIONS_ON_PAGE)
    .map(
      (question, index) =>
        `<li><span class="number">${first + index + 1}.</span>${sumTable(question, squares)}</li>`,
    );

  return `<section class="page${title.length > 100 ? " long" : ""}" style="--square: ${Math.min(8.5, 41 / squares).toFixed(1)}mm">
<header>
<div><h1>${escapeHtml(title)}</h1><small>${labels.filter(Boolean).join(" · ")}</small></div>
<div><span class="blank">Name</span><span class="blank">Date</span><span class="blank">Score</span></div>
</header>
<ol class="sums">
${sums.join("\n")}
</ol>
</section>`;
}

function squaresFor({ left, right, answer }: Question): number {
  return Math.max(String(left).length + 1, String(right).length + 1, String(answer).length);
}

function sumTable({ left, operator, right }: Question, squares: number): string {
  const row = (name: string, text: string): string =>
    `<tr class="${name}">${[...text.padStart(squares)].map((mark) => `<td>${mark.trim()}</td>`).join("")}</tr>`;
  const lower = PRINTED_SIGNS[operator] + String(right).padStart(squares - 1);
  return `<table role="presentation">${row("carries", "")}${row("top", String(left))}${row("bottom", lower)}${row("answer", "")}</table>`;
}

function answerKeys({ title, seed, versions }: Worksheet): string {
  const keys = versions.map(({ questions }, version) => {
    const answers = questions.map(
      ({ left, operator, right, answer }, index) =>
        `<li><span class="number">${index + 1}.</span> ${left} ${PRINTED_SIGNS[operator]} ${right} = <b>${answer}</b></li>`,
    );
    return `<div class="key"><h2>Version ${version + 1}</h2><ol>\n${answers.join("\n")}\n</ol></div>`;
  });
  const isShort = versions.every(({ questions }) => questions.length <= 5 * QUESTIONS_ON_PAGE);
  return `<section class="page${isShort ? " short" : ""}">
<h1>Answer key</h1>
<p>${escapeHtml(title)} · Seed ${seed}</p>
${keys.join("\n")}
</section>`;
}
