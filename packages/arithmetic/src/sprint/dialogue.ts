import { isTimeUp, sayAll, type Terminal, timeUp, toned } from "@reckoner/io";
import type { Seed } from "@reckoner/randomness";
import { plural } from "@reckoner/values";
import type { OpenProfile } from "../profiles/store.ts";
import { askOrStop, verdict } from "../questions/ask.ts";
import { type Attempt, attemptText, expressionOf, isRight } from "../questions/question.ts";
import { describeWithExample, type FixedSettings } from "../questions/settings.ts";
import { wrapped } from "../working/text.ts";
import { challengeOf, describeScore, personalBest, sprintQuestions } from "./sprint.ts";

export interface SprintOptions {
  readonly settings: FixedSettings;
  readonly seconds: number;
  /** Milliseconds, from any starting point. */
  readonly now: () => number;
  readonly seed?: Seed;
}

const MISSES_LISTED = 10;

export async function runSprint(
  terminal: Terminal,
  pupil: OpenProfile,
  options: SprintOptions,
): Promise<void> {
  const { settings, seconds, now, seed } = options;
  const challenge = challengeOf(settings, seconds);
  const best = personalBest(pupil.profile.sprints, challenge);
  terminal.say(toned("strong", `Sprint for ${pupil.profile.name}`));
  sayAll(
    terminal,
    wrapped(
      `${plural(seconds, "second")} of ${describeWithExample(settings)}. ${best ? `Your best is ${best}. ` : ""}Go!`,
    ),
  );

  const attempts: Attempt[] = [];
  const timed = until(now() + seconds * 1000, now, terminal);
  try {
    for (const question of sprintQuestions(settings, seed)) {
      const [prompt, answer] = expressionOf(question);
      const given = await askOrStop(timed, prompt);
      if (given === undefined) break;

      attempts.push({ ...question, given });
      await pupil.saveAttempt({ ...question, given });
      terminal.say(verdict(given, answer));
    }
  } catch (error) {
    if (!isTimeUp(error)) throw error;
    terminal.say("Time is up!");
  }

  const score = attempts.filter(isRight).length;
  if (attempts.length > 0) await pupil.saveSprint(score, challenge);
  terminal.say([
    toned("strong", `You got ${score} of ${attempts.length} right. `),
    describeScore(score, best),
  ]);

  const misses = attempts.filter((attempt) => !isRight(attempt)).slice(-MISSES_LISTED);
  if (misses.length > 0)
    sayAll(terminal, ["To remember:", ...misses.map((miss) => `  ${attemptText(miss)}`)]);
}

/** The same terminal, with every question held to one deadline, however often it is asked. */
function until(deadline: number, now: () => number, terminal: Terminal): Terminal {
  return {
    say: (line) => terminal.say(line),
    warn: (line) => terminal.warn(line),
    ask(prompt) {
      const timeLimit = deadline - now();
      return timeLimit > 0 ? terminal.ask(prompt, { timeLimit }) : Promise.reject(timeUp());
    },
  };
}
