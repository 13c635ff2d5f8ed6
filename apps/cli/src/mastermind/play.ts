import { runInTerminal, textFile } from "@reckoner/io-node";
import { type BotLevel, parseCode, runMastermind } from "@reckoner/mastermind";
import { HOUSE, isSameGame, MOST_PLAYERS } from "@reckoner/mastermind/text";
import { formatCount } from "@reckoner/values";
import { usageError } from "../shell/errors.ts";
import { argumentFrom, type VariantFlags, variantFrom } from "./variant.ts";

interface PlayFlags extends VariantFlags {
  readonly results: string;
  readonly code?: string;
  readonly rotate?: boolean;
  readonly bot?: readonly BotLevel[];
  readonly hints?: boolean;
  readonly coach?: boolean;
  readonly seed?: bigint;
}

const READING_MILLISECONDS = 200;

export async function play(flags: PlayFlags): Promise<void> {
  const { rotate, hints, coach, seed, bot: bots = [] } = flags;
  const variant = variantFrom(flags);
  const code =
    flags.code === undefined ? undefined : argumentFrom("code", flags.code, parseCode, variant);
  if (flags.results === "-") {
    throw usageError("The reports are on the screen already. Name a file.", "--results");
  }
  if (bots.length > MOST_PLAYERS) {
    throw usageError(`A game has at most ${formatCount(MOST_PLAYERS)} players.`);
  }

  const needsSolver = bots.length > 0 || hints || coach;
  const adviser = needsSolver ? (await import("@reckoner/mastermind/solver")).adviser : undefined;
  if (isSameGame(variant, HOUSE) && (hints || coach)) {
    // The opening is most of the solver's work, so it is done while the first prompt is being read.
    setTimeout(() => adviser?.solve([], variant), READING_MILLISECONDS).unref();
  }
  const options = { variant, code, rotate, seed, bots, hints, coach, adviser };
  await runInTerminal((terminal) => runMastermind(terminal, textFile(flags.results), options));
}
