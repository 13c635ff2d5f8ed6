// Used only while the site is built.
import type { MarkdownInstance } from "astro";

const TASKS = import.meta.glob<MarkdownInstance<object>>(
  "../../../../packages/exercises/src/tasks/*/task.md",
  { eager: true },
);

export function taskOf(id: string): MarkdownInstance<object> {
  const task = Object.entries(TASKS).find(([path]) => path.endsWith(`/${id}/task.md`))?.[1];
  if (task === undefined) throw new Error(`The exercise ${id} has no task.md.`);
  return task;
}
