export { collectResults } from "./classroom/class-results.ts";
export { type Exercise, setExercise } from "./classroom/exercise.ts";
export { MOST_EXERCISE_QUESTIONS, resultCode } from "./classroom/result-code.ts";
export { parsePastedNames } from "./knockout/class-list.ts";
export { describeRound } from "./knockout/dialogue.ts";
export {
  type Knockout,
  roundOutcome,
  startKnockout,
  stepKnockout,
} from "./knockout/game.ts";
export { type Levels, startLevels, stepLevels } from "./levels/game.ts";
export { bestAdvice, thingsToWatch } from "./mistakes/advice.ts";
export { describeExplanation, explain } from "./mistakes/explanation.ts";
export { runPractice } from "./practice/dialogue.ts";
export { INTRODUCTIONS, startPractice } from "./practice/practice.ts";
export { syllabusFor } from "./practice/syllabus.ts";
export { formatProfile, type Profile } from "./profiles/format.ts";
export { fileNameFor, GUEST, isProfileFileName, isSameName, parseName } from "./profiles/name.ts";
export {
  importProfile,
  type OpenProfile,
  openProfile,
  readProfile,
  readProfileFrom,
} from "./profiles/store.ts";
export {
  AMOUNTS,
  LEVEL_EXAMPLES,
  parseLevel,
  parseOperators,
  parseRegrouping,
  parseTables,
} from "./questions/choices.ts";
export {
  type Attempt,
  attemptText,
  isRight,
  OPERATORS,
  PRINTED_SIGNS,
  questionText,
  signOf,
  TOP_LEVEL,
} from "./questions/question.ts";
export {
  describeSettings,
  type FixedSettings,
  operationName,
  type Settings,
  settle,
  settleAt,
} from "./questions/settings.ts";
export { type ClassReport, type Grouping, inOrderOfName, reportOnClass } from "./reports/class.ts";
export { reportHtml } from "./reports/html.ts";
export {
  describeEvidence,
  levelsOf,
  NO_PATTERN,
  percentRight,
  weakFactsOf,
} from "./reports/outline.ts";
export { type FactReport, type PupilReport, reportOnPupil } from "./reports/pupil.ts";
export { describeProfiles, describeReport, summariseProfile } from "./reports/text.ts";
export { exampleProfile } from "./simulation/example.ts";
export {
  falseAlarmRate,
  namingRates,
  SLIP_RATES,
  settledShares,
  simulatedProfile,
} from "./simulation/trials.ts";
export { runSprint } from "./sprint/dialogue.ts";
export {
  challengeOf,
  describeScore,
  personalBest,
  sprintQuestions,
  USUAL_SPRINT_LEVEL,
} from "./sprint/sprint.ts";
export { capitalised, digitsOf } from "./working/layout.ts";
export { worksheetHtml } from "./worksheets/html.ts";
export { describeWorksheet } from "./worksheets/text.ts";
export { shortSeed, USUAL_SHEET_LEVEL } from "./worksheets/worksheet.ts";
