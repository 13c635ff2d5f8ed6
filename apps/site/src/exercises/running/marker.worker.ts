import { loadExercise } from "../load-exercise.ts";
import { mark } from "./mark.ts";
import type { MarkerReply, MarkerRequest } from "./run.ts";

// The checks run here, off the page's thread and out of the learner's reach.
self.onmessage = async ({ data: { id, code, port } }: MessageEvent<MarkerRequest>) => {
  const reply: MarkerReply = await loadExercise(id)
    .then((exercise) => mark(exercise, code, port))
    .catch((error: unknown) => (error instanceof Error ? error : new Error(String(error))));
  self.postMessage(reply);
};
