import { failure } from "@reckoner/values";
import type { JSX } from "preact";
import type { ToolId } from "../../frame/tools.ts";
import { Answer } from "../../kit/answer.tsx";
import { Mark } from "../../kit/mark.tsx";
import { Notice } from "../../kit/notice.tsx";
import { route } from "../../kit/route.ts";
import { Backup } from "../../kit/storage/backup.tsx";
import { useStored } from "../../kit/storage/use-stored.ts";
import { backupOf, LARGEST_BACKUP, PROGRESS, parseBackup, restored, workOn } from "../progress.ts";

export interface Listing {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly tool: ToolId;
  readonly practises: string;
}

/** The book's contents page, ticked off as the exercises are solved. */
export function Contents({ listings }: { readonly listings: readonly Listing[] }): JSX.Element {
  const progress = useStored(PROGRESS);
  const unsolved = listings.filter(({ id }) => !workOn(progress.value, id).solved);
  const [next] = unsolved;
  const hasBegun = Object.keys(progress.value).length > 0;

  async function restore(file: File): Promise<string | undefined> {
    const backup = parseBackup(file.size > LARGEST_BACKUP ? "" : await file.text());
    if (!backup.ok) throw failure(backup.problem);
    const saved = await progress.update((here) => restored(here, backup.value));
    return saved ? "Restored. Your drafts are back in their editors." : undefined;
  }

  return (
    <div class="contents-page">
      <div class="stack score">
        <Answer label="Solved" value={`${listings.length - unsolved.length} of ${listings.length}`}>
          {next === undefined && "Every one. Well done!"}
        </Answer>
        {next && (
          <p>
            <a class="button primary" href={route(`exercises/${next.id}/`)}>
              {hasBegun ? "Carry on with" : "Start with"} exercise {listings.indexOf(next) + 1}
            </a>
          </p>
        )}
        <Notice tone="bad">{progress.problem}</Notice>
      </div>

      <ol class="sheet contents">
        {listings.map(({ id, title, description, tool, practises }, index) => {
          const { solved, draft } = workOn(progress.value, id);
          return (
            <li key={id} data-tool={tool}>
              <span class="contents-number" aria-hidden="true">
                {index + 1}
              </span>
              <div>
                <a href={route(`exercises/${id}/`)}>{title}</a>
                <p class="aside">{description}</p>
              </div>
              <span class="eyebrow">{practises}</span>
              <span class="tick-box">
                {solved && <Mark kind="right" label="Solved" />}
                {!solved && draft !== undefined && <Mark kind="waiting" label="Begun" />}
              </span>
            </li>
          );
        })}
      </ol>

      <section class="stack keeping">
        <h2>Your work stays here</h2>
        <p class="aside">
          Drafts are saved in this browser as you type, and are never sent anywhere. Download them
          to keep a copy or to change computers.
        </p>
        <Backup
          of={PROGRESS.key}
          fileName="exercises.json"
          content={() => backupOf(progress.value)}
          onRestore={restore}
        />
        <p class="aside">
          <a href={route("docs/exercises/")}>How your code is checked</a>
        </p>
      </section>
    </div>
  );
}
