import { sayAll, type Terminal, toned } from "@reckoner/io";
import { plural } from "@reckoner/values";
import type { OpenProfile } from "../profiles/store.ts";
import { askOrStop, verdict } from "../questions/ask.ts";
import { attemptText, expressionOf, isRight } from "../questions/question.ts";
import { describeWithExample } from "../questions/settings.ts";
import { describeWorking, wrapped } from "../working/text.ts";
import { workInColumns } from "../working/working.ts";
import type { Practice } from "./practice.ts";

/** Asks `count` questions, or until the pupil types `q`, and saves each answer as it is given. */
export async function runPractice(
  terminal: Terminal,
  pupil: OpenProfile,
  practice: Practice,
  count: number,
): Promise<void> {
  terminal.say(toned("strong", `Practice for ${pupil.profile.name}`));
  sayAll(
    terminal,
    wrapped(
      `${plural(count, "question")} of ${describeWithExample(practice.settings)}. Take your time, or type q to stop.`,
    ),
  );

  while (practice.attempts.length < count) {
    if (practice.remark) terminal.say(toned("quiet", practice.remark));

    const [question, answer] = expressionOf(practice.question);
    const given = await askOrStop(terminal, question);
    if (given === undefined) break;

    const attempt = practice.answer(given);
    await pupil.saveAttempt(attempt);
    terminal.say(verdict(given, answer));

    if (given !== answer) {
      const advice = practice.advise(attempt);
      sayAll(terminal, ["", ...describeWorking(workInColumns(attempt), [advice]), ""]);
    }
  }
  sumUp(terminal, practice);
}

function sumUp(terminal: Terminal, { attempts, thingsToWatch }: Practice): void {
  if (attempts.length === 0) return;
  terminal.say(
    toned(
      "strong",
      `You got ${attempts.filter(isRight).length} of ${attempts.length} right. Your progress is saved.`,
    ),
  );

  for (const { attempt, hint } of thingsToWatch()) {
    sayAll(terminal, ["", `One to watch: ${attemptText(attempt)}.`, ...wrapped(hint)]);
  }
}
