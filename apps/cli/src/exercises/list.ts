import { COURSE, type Exercise, findExercise } from "@reckoner/exercises";
import { layOutColumns } from "@reckoner/io";
import { quote } from "@reckoner/values";
import { usageError } from "../shell/errors.ts";
import { printResult } from "../shell/output.ts";

export function list(flags: { readonly json?: boolean }): void {
  const exercises = COURSE.flatMap(({ program, exercises }) =>
    exercises.map(({ id, title, description, name }) => ({
      id,
      program,
      title,
      description,
      function: name ?? null,
    })),
  );
  const columns = [{ heading: "Id" }, { heading: "Exercise" }, { heading: "You write" }];
  const rows = exercises.map((it) => [
    it.id,
    it.title,
    it.function ? `${it.function}()` : "a whole program",
  ]);
  printResult({ exercises }, () => layOutColumns(columns, rows), flags);
}

export function exerciseCalled(id: string): Exercise {
  const exercise = findExercise(id);
  if (exercise) return exercise;
  throw usageError(`There is no exercise ${quote(id)}. "reckoner exercises list" gives their ids.`);
}
