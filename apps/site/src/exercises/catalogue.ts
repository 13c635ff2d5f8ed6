// Used only while the site is built.
import type { MarkdownInstance } from "astro";
import type { ToolId } from "../frame/tools.ts";

/** The front matter of an exercise's `task.md`. */
interface FrontMatter {
  readonly title: string;
  readonly description: string;
  readonly tool: ToolId;
  readonly order: number;
  /** What it gives practice in. */
  readonly practises: string;
  /** From a nudge to nearly the answer. Backticks mark code. */
  readonly hints: readonly string[];
  /** The functions of the tool's package that are shown as our answer. */
  readonly ours: readonly string[];
  /** How ours differs from what was asked for. */
  readonly aboutOurs: string;
}

export interface Task extends FrontMatter {
  /** Its folder's name, which is also its route and its key in saved progress. */
  readonly id: string;
  readonly starter: string;
  readonly Content: MarkdownInstance<FrontMatter>["Content"];
}

const PAGES = import.meta.glob<MarkdownInstance<FrontMatter>>("./tasks/*/task.md", { eager: true });
const STARTERS = import.meta.glob<string>("./tasks/*/starter.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Every exercise, the easiest first. */
export const TASKS: readonly Task[] = Object.entries(PAGES)
  .map(([path, { frontmatter, Content }]) => {
    const id = path.split("/").at(-2) ?? "";
    const starter = STARTERS[`./tasks/${id}/starter.ts`];
    if (starter === undefined) throw new Error(`The exercise ${id} has no starter.ts.`);
    return { ...frontmatter, id, starter, Content };
  })
  .sort((a, b) => a.order - b.order);
