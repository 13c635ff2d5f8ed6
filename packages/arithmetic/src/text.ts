export { MOST_EXERCISE_QUESTIONS } from "./classroom/result-code.ts";
export { describeRound } from "./knockout/dialogue.ts";
export { describeExplanation } from "./mistakes/explanation.ts";
export { fileNameFor, GUEST, isProfileFileName, isSameName } from "./profiles/name.ts";
export { AMOUNTS, LEVEL_EXAMPLES } from "./questions/choices.ts";
export { attemptText, OPERATORS, PRINTED_SIGNS, signOf, TOP_LEVEL } from "./questions/question.ts";
export { describeSettings, operationName } from "./questions/settings.ts";
export { inOrderOfName } from "./reports/class.ts";
export {
  describeEvidence,
  levelsOf,
  NO_PATTERN,
  percentRight,
  weakFactsOf,
} from "./reports/outline.ts";
export { describeProfiles, describeReport, summariseProfile } from "./reports/text.ts";
export { USUAL_SPRINT_LEVEL } from "./sprint/sprint.ts";
export { capitalised, digitsOf } from "./working/layout.ts";
export { escapeHtml, printedDocument } from "./worksheets/printed-page.ts";
export { describeWorksheet } from "./worksheets/text.ts";
export { shortSeed, USUAL_SHEET_LEVEL } from "./worksheets/worksheet.ts";
