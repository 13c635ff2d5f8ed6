import { piecesOf } from "@reckoner/io";
import { printable } from "@reckoner/values";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entry, Run } from "./session.ts";

/** As a terminal's scrollback: a knockout for a thousand must not slow the page. */
const LINES_KEPT = 2000;

export function Transcript({ run }: { readonly run: Run }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }), [run]);

  const first = Math.max(0, run.entries.length - LINES_KEPT);
  return (
    <div
      class={`transcript ${run.status}`}
      role="log"
      aria-label="Transcript"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      ref={log}
    >
      {run.entries.slice(first).map((entry, index) => (
        <TranscriptLine entry={entry} key={first + index} />
      ))}
    </div>
  );
}

function TranscriptLine({ entry }: { readonly entry: Entry }): JSX.Element {
  return (
    <p class={entry.isWarning ? "warning" : undefined}>
      {piecesOf(entry.line).map((piece, index) =>
        typeof piece === "string" ? (
          printable(piece)
        ) : (
          <span data-tone={piece.tone} key={index}>
            {printable(piece.text)}
          </span>
        ),
      )}
      {entry.answer !== undefined && <span class="typed">{printable(entry.answer)}</span>}
    </p>
  );
}
