export { botView, METHODS } from "./adviser.ts";
export { runCodeBreaker } from "./code-breaker.ts";
export {
  adviceLines,
  formatGuesses,
  formatLuck,
  methodNote,
  possibilityRemark,
  reviewLines,
  stillPossible,
} from "./console/advice.ts";
export { hueOf } from "./console/pegs.ts";
export { gameEnding } from "./console/report.ts";
export { strategyLines } from "./console/strategy.ts";
export { formatClue, parseClues } from "./rules/clue.ts";
export { checkGuessesPlayed } from "./rules/code.ts";
export { currentPlayer, playerAt } from "./rules/match.ts";
export {
  BOT_LEVELS,
  MOST_PLAYERS,
  nameBots,
  parseBotLevel,
  parsePlayers,
} from "./rules/players.ts";
export { BLACK_POINTS, WHITE_POINTS } from "./rules/points.ts";
export { standings, winnerNames } from "./rules/standings.ts";
export {
  COLOUR_BOUNDS,
  colourNoun,
  countCodes,
  describeVariant,
  fieldsOf,
  HOUSE,
  isSameGame,
  PEG_BOUNDS,
  parseVariant,
  parseVariantFields,
  VARIANTS,
  type VariantFields,
} from "./rules/variant.ts";
export { challengeMatch, parseChallenge, writeChallenge } from "./saving/challenge.ts";
export {
  LONGEST_MATCH_FILE,
  parseMatchFile,
  parseSavedMatch,
  replay,
  resultsText,
  SAVED_MATCH_VERSION,
  type SavedMatch,
  withMove,
  writeMatchFile,
} from "./saving/saved-match.ts";
