import { formatCount } from "@reckoner/values";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { messageOf, Notice } from "../../kit/notice.tsx";
import { useStored } from "../../kit/storage/use-stored.ts";
import { LONGEST_CODE, PROGRESS, type Work, withWork, workOn } from "../progress.ts";
import type { Marking } from "../running/mark.ts";
import { run } from "../running/run.ts";
import { Editor } from "./editor.tsx";
import { Hints } from "./hints.tsx";
import { Checks, verdictOf } from "./results.tsx";

interface WorkbenchProps {
  readonly id: string;
  readonly starter: string;
  readonly hints: readonly string[];
  readonly checks: readonly string[];
  readonly next: { readonly label: string; readonly href: string };
  /** Our own source. */
  readonly children: ComponentChildren;
}

/** Not from `useId`, whose ids repeat from one island to the next. */
const KEYS_ID = "editor-keys";
const TOO_LONG = `Code may be ${formatCount(LONGEST_CODE)} characters long. Shorten it to save or run it.`;

/** The editor and its marking, the hints, and our source once it is earned or asked for. */
export function Workbench(props: WorkbenchProps): JSX.Element {
  const { id, starter, hints } = props;
  const progress = useStored(PROGRESS);
  const work = workOn(progress.value, id);
  const save = (change: Partial<Work>): Promise<boolean> =>
    progress.update((all) => withWork(all, id, change));

  const [overlong, setOverlong] = useState<string>();
  const [setAside, setSetAside] = useState<string>();
  const [last, setLast] = useState<{ code: string; marking?: Marking; problem?: string }>();
  const [running, setRunning] = useState(false);
  const results = useRef<HTMLElement>(null);
  const code = overlong ?? work.draft ?? starter;

  function edit(changed: string, replaced?: string): void {
    setSetAside(replaced);
    setOverlong(changed.length > LONGEST_CODE ? changed : undefined);
    if (changed.length <= LONGEST_CODE) save({ draft: changed === starter ? undefined : changed });
  }

  async function check(): Promise<void> {
    if (running || overlong !== undefined) return;
    setRunning(true);
    try {
      const marking = await run(id, code);
      setLast({ code, marking });
      if (marking.solved) save({ solved: true });
    } catch (error) {
      setLast({ code, problem: messageOf(error) });
    }
    setRunning(false);
    requestAnimationFrame(() => results.current?.scrollIntoView({ block: "nearest" }));
  }

  function runOnShortcut(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    check();
  }

  const marking = last?.marking;
  const hintsLeft = Math.max(0, hints.length - work.hints);
  return (
    <div class="workbench">
      <section class="sheet code-sheet" aria-label="Your answer" onKeyDown={runOnShortcut}>
        <div class="code-bar">
          <h2 class="eyebrow">Your answer</h2>
          <button
            type="button"
            class="button small quiet"
            disabled={setAside === undefined && code === starter}
            onClick={() => (setAside === undefined ? edit(starter, code) : edit(setAside))}
          >
            {setAside === undefined ? "Start again" : "Bring my code back"}
          </button>
        </div>
        <Editor
          code={code}
          ready={progress.loaded}
          fault={marking?.stopped}
          describedBy={KEYS_ID}
          onChange={edit}
        />
        <div class="code-bar">
          <button type="button" class="button primary run" aria-disabled={running} onClick={check}>
            Run
          </button>
          <button
            type="button"
            class="button"
            aria-disabled={hintsLeft === 0}
            onClick={() => hintsLeft > 0 && save({ hints: work.hints + 1 })}
          >
            {hintsLeft === 0 ? "No more hints" : `Hint ${work.hints + 1} of ${hints.length}`}
          </button>
          <p class="aside code-keys" id={KEYS_ID}>
            <kbd>Ctrl</kbd> <kbd>Enter</kbd> runs. <kbd>Tab</kbd> leaves the editor.
          </p>
        </div>
      </section>

      <Notice tone="bad">
        {overlong === undefined ? (last?.problem ?? progress.problem) : TOO_LONG}
      </Notice>
      <Hints hints={hints.slice(0, work.hints)} />

      <section class="marking" ref={results} aria-busy={running}>
        <div class="marking-heading">
          <div role="status">
            <h2 class={marking?.solved && !running ? "solved" : undefined}>
              {running ? "Running…" : marking ? verdictOf(marking) : "The checks"}
            </h2>
          </div>
          {last && last.code !== code && <p class="aside">Changed since this run.</p>}
          {work.solved && (marking?.solved ?? true) && (
            <a class="button" href={props.next.href}>
              {props.next.label}
            </a>
          )}
        </div>
        <Checks titles={props.checks} marking={marking} />
      </section>

      <details class="our-source" open={work.solved}>
        <summary>{work.solved ? "How Reckoner does it" : "Show how Reckoner does it"}</summary>
        {props.children}
      </details>
    </div>
  );
}
