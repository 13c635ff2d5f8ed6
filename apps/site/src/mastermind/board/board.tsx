import type { Pins, Variant } from "@reckoner/mastermind";
import { colourNoun } from "@reckoner/mastermind/text";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Draft, useTyping } from "./draft.ts";
import { nameOf, Peg, Pegs, PinPlate } from "./pegs.tsx";

export function Board(props: {
  readonly variant: Variant;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { pegs, colours } = props.variant;
  const perLine = colours.length > 6 ? Math.ceil(colours.length / 2) : colours.length;
  const sizes = { "--pegs": pegs, "--pin-columns": Math.ceil(pegs / 2), "--per-line": perLine };
  return (
    <section class="board" aria-label="Board" style={sizes}>
      {props.children}
    </section>
  );
}

/** A guess with its pins, and a note on the right. */
export function PlayedRow(props: {
  readonly guess: string;
  readonly pins: Pins;
  readonly mark?: "latest" | "conflict" | undefined;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <li class={`board-row ${props.mark ?? ""}`}>
      <Pegs row={props.guess} />
      <PinPlate pins={props.pins} holes={props.guess.length} />
      {props.children}
    </li>
  );
}

export function EmptyRow(props: {
  readonly pegs: number;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <li class="board-row unplayed" aria-hidden={props.children ? undefined : true}>
      <span class="pegs">
        {Array.from({ length: props.pegs }, (_, hole) => (
          <Peg key={hole} />
        ))}
      </span>
      <PinPlate holes={props.pegs} />
      {props.children}
    </li>
  );
}

/** The guess being made. Pressing one of its pegs takes it out. */
export function DraftRow(props: {
  readonly draft: Draft;
  readonly pins?: Pins;
  readonly isLive: boolean;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const { holes, remove } = props.draft;
  return (
    <li class={props.isLive ? "board-row live" : "board-row"}>
      <span class="pegs">
        {holes.map((peg, hole) => (
          <button
            type="button"
            key={hole}
            class={hole === holes.indexOf("") ? "peg-button next" : "peg-button"}
            aria-label={`Hole ${hole + 1}: ${peg === "" ? "empty" : `${peg}, take it out`}`}
            tabIndex={peg === "" ? -1 : 0}
            onClick={() => remove(hole)}
          >
            <Peg peg={peg} />
          </button>
        ))}
      </span>
      <PinPlate pins={props.pins} holes={holes.length} />
      {props.children}
    </li>
  );
}

/** The loose pegs, and the buttons that finish a draft. */
export function Tray(props: {
  readonly variant: Variant;
  readonly draft: Draft;
  readonly playLabel: string;
  readonly onPlay: () => void;
  /** Between the pegs and the buttons. */
  readonly children?: ComponentChildren;
  /** A button to go beside Delete. */
  readonly extra?: ComponentChildren;
}): JSX.Element {
  const { variant, draft } = props;
  const playButton = useRef<HTMLButtonElement>(null);
  useTyping(draft, playButton);

  return (
    <div class="tray">
      <fieldset class="palette" aria-label={`The ${colourNoun(variant)}s`}>
        {[...variant.colours].map((peg) => (
          <button
            type="button"
            class="peg-button"
            key={peg}
            aria-label={nameOf(peg) === peg ? peg : `${peg}, ${nameOf(peg)}`}
            onClick={() => draft.place(peg)}
          >
            <Peg peg={peg} />
          </button>
        ))}
      </fieldset>
      {props.children}
      <div class="tray-buttons">
        <button type="button" class="button" onClick={() => draft.remove()}>
          Delete
        </button>
        {props.extra}
        <button type="button" class="button primary" ref={playButton} onClick={props.onPlay}>
          {props.playLabel}
        </button>
      </div>
      <p class="tray-problem" role="alert">
        {draft.problem}
      </p>
    </div>
  );
}
