import type { SampleRun } from "./sample-run.ts";

const CHARACTER_WIDTH = 7.83;
const LINE_HEIGHT = 20;
const MARGIN = 20;
const LEAST_COLUMNS = 64;
const STYLE = `text { font: 13px "IBM Plex Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace; fill: #efe9da; white-space: pre }
.typed { fill: #f6c26b; font-weight: bold }`;

/** A run as it looks in a terminal, as SVG, with what was typed picked out. */
export function runPicture({ commandLine, lines, answers }: SampleRun): string {
  const unseen = [commandLine, ...answers];
  const rows = [`$ ${commandLine}`, ...lines].map((line, index) => {
    const [answer = ""] = unseen;
    const prompt = line.slice(0, line.length - answer.length);
    const wasTyped = unseen.length > 0 && line.endsWith(answer) && /([:=$] |\$)$/.test(prompt);
    if (wasTyped) unseen.shift();
    const text = wasTyped
      ? `${escapeXml(prompt)}<tspan class="typed">${escapeXml(answer)}</tspan>`
      : escapeXml(line);
    return `<text x="${MARGIN}" y="${MARGIN + 13 + index * LINE_HEIGHT}">${text}</text>`;
  });

  const columns = Math.max(LEAST_COLUMNS, ...lines.map((line) => line.length));
  const width = Math.ceil(columns * CHARACTER_WIDTH) + 2 * MARGIN;
  const height = rows.length * LINE_HEIGHT + 2 * MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" xml:space="preserve">`,
    `<style>${STYLE}</style>`,
    `<rect width="${width}" height="${height}" rx="8" fill="#2b2925"/>`,
    ...rows,
    "</svg>\n",
  ].join("\n");
}

function escapeXml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
