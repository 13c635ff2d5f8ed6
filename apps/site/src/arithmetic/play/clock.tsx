import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const TICK_MILLISECONDS = 50;

interface Countdown {
  /** Whole seconds, rounded up. */
  readonly left: number;
  readonly isRunning: boolean;
  start(): void;
}

/** It runs to a deadline, so a tab that the browser slows down gains no time. */
export function useCountdown(seconds: number): Countdown {
  const [deadline, setDeadline] = useState<number>();
  const [left, setLeft] = useState(seconds);
  const isRunning = deadline !== undefined && left > 0;

  useEffect(() => {
    if (!isRunning) return undefined;
    const tick = (): void => setLeft(Math.max(0, Math.ceil((deadline - performance.now()) / 1000)));
    const timer = setInterval(tick, TICK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [isRunning]);

  return { left, isRunning, start: () => setDeadline(performance.now() + seconds * 1000) };
}

export function Clock({ left, of }: { readonly left: number; readonly of: number }): JSX.Element {
  return (
    <span class="clock figures" role="timer" style={{ "--share": left / of }}>
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}
