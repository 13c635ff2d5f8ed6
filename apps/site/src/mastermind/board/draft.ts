import { parseGuess, type Variant } from "@reckoner/mastermind";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A guess while its pegs are being placed. */
export interface Draft {
  /** One for each hole. An empty one holds `""`. */
  readonly holes: readonly string[];
  /** Why the last thing tried could not be done. */
  readonly problem: string | undefined;
  /** Puts the peg in the first empty hole. */
  place(peg: string): void;
  /** Empties one hole, or else the last that is filled. */
  remove(hole?: number): void;
  fill(guess: string): void;
  /** The finished guess, leaving the holes empty. If it is not allowed, shows why instead. */
  take(): string | undefined;
}

export function useDraft(variant: Variant): Draft {
  const emptyHoles = Array.from({ length: variant.pegs }, () => "");
  const [shown, setShown] = useState<Pick<Draft, "holes"> & { problem?: string }>({
    holes: emptyHoles,
  });
  // Keys can come faster than the page is drawn.
  const latest = useRef(shown.holes);
  const show = (holes: readonly string[], problem?: string): void => {
    latest.current = holes;
    setShown({ holes, problem });
  };

  return {
    holes: shown.holes,
    problem: shown.problem,
    place(peg) {
      const hole = latest.current.indexOf("");
      const alone = parseGuess(peg, variant);
      if (!alone.ok && alone.problem.code === "wrong-colour") {
        show(latest.current, alone.problem.message);
      } else if (hole >= 0) {
        show(latest.current.with(hole, peg));
      }
    },
    remove(hole = latest.current.findLastIndex((peg) => peg !== "")) {
      show(latest.current.with(hole, ""));
    },
    fill: (guess) => show([...guess]),
    take() {
      const guess = parseGuess(latest.current.join(""), variant);
      if (guess.ok) show(emptyHoles);
      else show(latest.current, guess.problem.message);
      return guess.ok ? guess.value : undefined;
    },
  };
}

const TAKES_TYPING = "input:not([type=radio]), select, textarea, header";

/**
 * Lets a draft be typed, unless the focus is somewhere with its own use for keys. Typing moves the
 * focus to the button that plays the draft, so that Enter plays it.
 */
export function useTyping(draft: Draft, playButton: RefObject<HTMLButtonElement>): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, target } = event;
      const isElsewhere = target instanceof Element && target.closest(TAKES_TYPING) !== null;
      if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;

      if (key === "Backspace") draft.remove();
      else if (/^[a-z\d]$/i.test(key)) draft.place(key.toUpperCase());
      else if (key === "Enter" && target === document.body) playButton.current?.click();
      else return;
      event.preventDefault();
      playButton.current?.focus();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
