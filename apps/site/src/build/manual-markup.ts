import { dirname, relative, resolve } from "node:path";
import type { AstroIntegration } from "astro";
import type { Element, Root } from "hast";
import { visit } from "unist-util-visit";
import { MANUAL_FOLDER, manualSlug } from "./manual-slug.ts";

const LINK_TO_PAGE = /^(?<path>[^:#]+\.md)(?<part>#.*)?$/;

/** Lets the manual be plain Markdown that reads as well in the repository as on the site. */
export function manualMarkup(): AstroIntegration {
  return {
    name: "manual-markup",
    hooks: {
      "astro:config:setup"({ config, updateConfig }) {
        const base = config.base.replace(/\/$/, "");
        const plugin = () => (tree: Root, file: { path: string }) => {
          visit(tree, "element", (element) => {
            if (element.tagName === "a") linkToRoute(element, file.path, base);
            // A wide table scrolls, so the keyboard must be able to reach it.
            if (element.tagName === "table") element.properties.tabIndex = 0;
          });
        };
        updateConfig({ markdown: { rehypePlugins: [plugin] } });
      },
    },
  };
}

function linkToRoute(link: Element, fromFile: string, base: string): void {
  const { path, part = "" } = LINK_TO_PAGE.exec(String(link.properties.href))?.groups ?? {};
  if (path === undefined) return;
  const slug = manualSlug(relative(MANUAL_FOLDER, resolve(dirname(fromFile), path)));
  link.properties.href = `${base}/${slug}/${part}`;
}
