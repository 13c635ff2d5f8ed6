import { sayAll, type Terminal, toned } from "@reckoner/io";
import type { Seed } from "@reckoner/randomness";
import { plural } from "@reckoner/values";
import { bestAdvice, thingsToWatch } from "../mistakes/advice.ts";
import type { OpenProfile } from "../profiles/store.ts";
import { askOrStop, verdict } from "../questions/ask.ts";
import { attemptText, expressionOf, isRight } from "../questions/question.ts";
import { describeWithExample, type Settings } from "../questions/settings.ts";
import { describeWorking, wrapped } from "../working/text.ts";
import { workInColumns } from "../working/working.ts";
import { INTRODUCTIONS, type Practice, startPractice } from "./practice.ts";
import { syllabusFor } from "./syllabus.ts";

export interface PracticeOptions {
  readonly settings: Settings;
  readonly count: number;
  readonly seed?: Seed;
}

export async function runPractice(
  terminal: Terminal,
  pupil: OpenProfile,
  options: PracticeOptions,
): Promise<void> {
  const { settings, count, seed } = options;
  const practice = startPractice(syllabusFor(settings), pupil.profile.attempts, seed);
  terminal.say(toned("strong", `Practice for ${pupil.profile.name}`));
  sayAll(
    terminal,
    wrapped(
      `${plural(count, "question")} of ${describeWithExample(settings)}. Take your time, or type q to stop.`,
    ),
  );

  while (practice.attempts.length < count) {
    const introduction = INTRODUCTIONS[practice.prompt.reason];
    if (introduction) terminal.say(toned("quiet", introduction));

    const [question, answer] = expressionOf(practice.prompt.question);
    const given = await askOrStop(terminal, question);
    if (given === undefined) break;

    const attempt = practice.answer(given);
    await pupil.saveAttempt(attempt);
    terminal.say(verdict(given, answer));

    if (given !== answer) {
      const advice = bestAdvice(attempt, practice.learner.evidence);
      sayAll(terminal, ["", ...describeWorking(workInColumns(attempt), [advice]), ""]);
    }
  }
  sumUp(terminal, practice);
}

function sumUp(terminal: Terminal, { attempts, learner }: Practice): void {
  if (attempts.length === 0) return;
  terminal.say(
    toned(
      "strong",
      `You got ${attempts.filter(isRight).length} of ${attempts.length} right. Your progress is saved.`,
    ),
  );

  for (const { attempt, hint } of thingsToWatch(learner.evidence)) {
    sayAll(terminal, ["", `One to watch: ${attemptText(attempt)}.`, ...wrapped(hint)]);
  }
}
