export { type RoundOutcome, roundOutcome } from "./knockout/game.ts";
