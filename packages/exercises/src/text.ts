export type { Parameter } from "./checking/exercise.ts";
export type { Mark, Marking } from "./checking/mark.ts";
export { revived, show, showCall } from "./checking/show.ts";
export type { Fault } from "./checking/trial.ts";
export {
  describeError,
  describeMark,
  excerptOf,
  faultLines,
  scoreOf,
  starterFile,
  transcriptText,
} from "./checking/wording.ts";
export { LANGUAGES, type Language, type LanguageId } from "./languages/language.ts";
export {
  type Calls,
  type Files,
  LIMITS,
  type Order,
  type Pause,
  type Runner,
  type Step,
} from "./running/port.ts";
export { type Replay, type Replayed, replaying } from "./running/replay.ts";
