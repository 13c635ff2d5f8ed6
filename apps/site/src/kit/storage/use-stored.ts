import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../notice.tsx";
import { watchEntry } from "./database.ts";
import { readStored, type StoredFormat, updateStored } from "./stored.ts";

export interface Stored<Value> {
  /** With every change so far, saved or not, so the page works on when storage does not. */
  readonly value: Value;
  readonly loaded: boolean;
  /** Why the value is not safely stored. The page must show it. */
  readonly problem: string | undefined;
  /** Resolves to whether the change was saved. `change` may be called again, so keep it pure. */
  update(change: (value: Value) => Value): Promise<boolean>;
}

type View<Value> = Omit<Stored<Value>, "update">;

/** A stored value that follows changes from other tabs. The format must be a constant. */
export function useStored<Value>(format: StoredFormat<Value>): Stored<Value> {
  const [view, setView] = useState<View<Value>>({
    value: format.initial,
    loaded: false,
    problem: undefined,
  });
  const { refresh, update } = useMemo(() => keeper(format, setView), [format]);

  useEffect(() => {
    refresh();
    return watchEntry(format.key, refresh);
  }, [format, refresh]);

  return { ...view, update };
}

/** Saves changes in order. One that fails stays in view, and is tried again with the next. */
function keeper<Value>(
  format: StoredFormat<Value>,
  show: (view: View<Value>) => void,
): { refresh(): void; update: Stored<Value>["update"] } {
  const unsaved: ((value: Value) => Value)[] = [];
  let view: View<Value> = { value: format.initial, loaded: false, problem: undefined };
  let queue: Promise<unknown> = Promise.resolve();

  const applied = (changes: typeof unsaved, value: Value): Value =>
    changes.reduce((changed, change) => change(changed), value);
  const publish = (changes: Partial<View<Value>>): void => {
    view = { ...view, ...changes };
    show(view);
  };

  const synchronise = async (): Promise<boolean> => {
    try {
      const saving = [...unsaved];
      if (saving.length > 0) await updateStored(format, (value) => applied(saving, value));
      unsaved.splice(0, saving.length);
      const stored = await readStored(format);
      publish({ value: applied(unsaved, stored), loaded: true, problem: undefined });
      return true;
    } catch (error) {
      publish({ loaded: true, problem: messageOf(error) });
      return false;
    }
  };
  const refresh = (): Promise<boolean> => {
    const turn = queue.then(synchronise);
    queue = turn;
    return turn;
  };

  return {
    refresh,
    update(change) {
      unsaved.push(change);
      publish({ value: change(view.value) });
      return refresh();
    },
  };
}
