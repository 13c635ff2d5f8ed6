import { readFileSync } from "node:fs";
import GithubSlugger from "github-slugger";
import { fromMarkdown } from "mdast-util-from-markdown";
import { toString as textOf } from "mdast-util-to-string";
import { visit } from "unist-util-visit";

/** A piece of a page, with the line on which it starts. */
export interface Passage {
  readonly line: number;
  readonly text: string;
}

/** What can be checked in a Markdown file. */
export interface Page {
  /** `ts` blocks: each a whole module. */
  readonly modules: Passage[];
  /** `console` blocks: commands and their output. */
  readonly sessions: Passage[];
  /** Blocks marked `source=<path>`. */
  readonly excerpts: (Passage & { readonly source: string })[];
  readonly links: Passage[];
  readonly anchors: string[];
}

/** Something on a page that is not so. */
export interface Fault {
  readonly line: number;
  readonly message: string;
}

export function readPage(path: string): Page {
  const markdown = readFileSync(path, "utf8").replace(/^---\n.*?\n---\n/s, (frontMatter) =>
    frontMatter.replace(/./g, ""),
  );
  const page: Page = { modules: [], sessions: [], excerpts: [], links: [], anchors: [] };
  const slugger = new GithubSlugger();

  visit(fromMarkdown(markdown), (node) => {
    const line = node.position?.start.line ?? 0;
    if (node.type === "heading") page.anchors.push(slugger.slug(textOf(node)));
    if ("url" in node) page.links.push({ line, text: node.url });
    if (node.type !== "code") return;

    const block = { line: line + 1, text: node.value };
    const source = /\bsource=(\S+)/.exec(node.meta ?? "")?.[1];
    if (source !== undefined) page.excerpts.push({ ...block, source });
    else if (node.lang === "ts") page.modules.push(block);
    else if (node.lang === "console") page.sessions.push(block);
  });
  return page;
}
