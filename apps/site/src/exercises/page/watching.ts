import type { Replay, Replayed } from "@reckoner/exercises/text";
import { useRef, useState } from "preact/hooks";
import { messageOf } from "../../kit/notice.tsx";
import { run, type Source } from "../running/run.ts";

/** A run that is on show, in the console or, if it is traced, in the stepper. */
export interface Watched {
  readonly source: Source;
  readonly replay: Replay;
  readonly result: Replayed;
  /** It stays the same as answers are added. */
  readonly key: number;
  readonly opensAtEnd: boolean;
}

export interface Watching {
  readonly watched: Watched | undefined;
  readonly isBusy: boolean;
  readonly problem: string | undefined;
  watch(source: Source, replay: Replay | Promise<Replay>, opensAtEnd?: boolean): void;
  answer(line: string): void;
  close(): void;
}

export function useWatching(): Watching {
  const [watched, setWatched] = useState<Watched>();
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  /** Ahead of `watched`, so that a quick typist loses no answer. */
  const latest = useRef<
    Omit<Watched, "result" | "replay"> & { replay: Replay | Promise<Replay> }
  >();

  async function show(wanted: NonNullable<typeof latest.current>): Promise<void> {
    latest.current = wanted;
    setBusy(true);
    setProblem(undefined);
    try {
      const replay = await wanted.replay;
      const result = await run(wanted.source, replay);
      if (latest.current === wanted) setWatched({ ...wanted, replay, result });
    } catch (error) {
      setProblem(messageOf(error));
    }
    if (latest.current === wanted) setBusy(false);
  }

  return {
    watched,
    isBusy,
    problem,
    watch: (source, replay, opensAtEnd = false) =>
      show({ source, replay, opensAtEnd, key: performance.now() }),
    answer(line) {
      if (latest.current === undefined) return;
      const replay = Promise.resolve(latest.current.replay).then((it) => ({
        ...it,
        inputs: [...it.inputs, line],
      }));
      show({ ...latest.current, replay });
    },
    close() {
      latest.current = undefined;
      setWatched(undefined);
      setBusy(false);
    },
  };
}
