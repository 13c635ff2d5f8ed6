export { runCodeBreaker } from "./code-breaker.ts";
export { adviceLines, reviewLines } from "./console/advice.ts";
export { strategyLines } from "./console/strategy.ts";
export { parseClue } from "./rules/clue.ts";
export { MOST_PLAYERS } from "./rules/players.ts";
export { parseVariant } from "./rules/variant.ts";
