import { plural } from "@reckoner/values";
import { route } from "../kit/route.ts";

interface FoundPage {
  readonly url: string;
  readonly meta: { readonly title: string };
  readonly sub_results: readonly { readonly url: string; readonly title: string }[];
}

/** As much of Pagefind's interface as is used here. A search that was overtaken gives `null`. */
interface Pagefind {
  debouncedSearch(term: string): Promise<{ results: { data(): Promise<FoundPage> }[] } | null>;
}

const PAGES_SHOWN = 6;
const PARTS_SHOWN = 3;

const field = document.querySelector<HTMLInputElement>("#search");
field?.addEventListener("input", () => {
  search(field.value).catch(() => show("The search index could not be loaded.", []));
});

async function search(term: string): Promise<void> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ route("pagefind/pagefind.js"));
  const found = await pagefind.debouncedSearch(term);
  if (found === null) return;

  const pages = await Promise.all(found.results.slice(0, PAGES_SHOWN).map(({ data }) => data()));
  if (term !== field?.value) return;
  show(term.trim() === "" ? "" : `Found on ${plural(found.results.length, "page")}`, pages);
}

function show(status: string, pages: readonly FoundPage[]): void {
  document.querySelector("#search-status")?.replaceChildren(status);
  document.querySelector("#search-results")?.replaceChildren(...pages.map(listItem));
}

function listItem(page: FoundPage): HTMLLIElement {
  const parts = page.sub_results.filter(({ url }) => url.includes("#")).slice(0, PARTS_SHOWN);
  const item = document.createElement("li");
  for (const { url, title } of [{ url: page.url, title: page.meta.title }, ...parts]) {
    item.append(Object.assign(document.createElement("a"), { href: url, textContent: title }));
  }
  return item;
}
