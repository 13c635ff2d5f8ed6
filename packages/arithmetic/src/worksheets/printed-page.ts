/** Margins leave 182 mm by 251 mm on the narrower of A4 and Letter and the shorter of them. */
const PAPER_STYLE = `
@page { margin: 14mm; }
* { box-sizing: border-box; margin: 0; }
html { color: #111; font: 11pt/1.35 system-ui, "Segoe UI", Roboto, Arial, sans-serif; font-variant-numeric: tabular-nums; }
h1 { font-size: 15pt; line-height: 1.2; }
.page { width: 180mm; margin: 0 auto; }
.page + .page { break-before: page; }
@media screen {
  html { background: #e9e5dc; }
  .page { box-sizing: content-box; margin: 6mm auto; padding: 14mm; background: #fff; box-shadow: 0 1px 6px #0003; }
}`;

/** A whole HTML file that needs nothing else. `body` must already be escaped. */
export function printedDocument(title: string, style: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=820">
<title>${escapeHtml(title)}</title>
<style>${PAPER_STYLE}${style}
</style>
</head>
<body>
<main>
${body}
</main>
</body>
</html>
`;
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
