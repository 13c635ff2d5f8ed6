import type { Exercise } from "./checking/exercise.ts";

const CHECKS = import.meta.glob<Exercise>("./tasks/*/checks.ts", { import: "exercise" });

/** Loads one exercise's checks, and with them only the package that it is about. */
export async function loadExercise(id: string): Promise<Exercise> {
  const load = CHECKS[`./tasks/${id}/checks.ts`];
  if (load === undefined) throw new RangeError(`There is no exercise called ${id}.`);
  return load();
}
