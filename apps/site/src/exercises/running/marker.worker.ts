import { serve } from "../../kit/jobs/serve.ts";
import { loadExercise } from "../load-exercise.ts";
import { mark } from "./mark.ts";

// The checks run here, off the page's thread and out of the learner's reach.
export const jobs = serve({
  /** `port` leads to the sandbox. */
  mark: async ({ id, code, port }: { id: string; code: string; port: MessagePort }) =>
    mark(await loadExercise(id), code, port),
});
