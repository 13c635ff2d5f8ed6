import { isTimeUp, sayAll, type Terminal, timeUp, toned } from "@reckoner/io";
import { plural } from "@reckoner/values";
import type { OpenProfile } from "../profiles/store.ts";
import { askOrStop, verdict } from "../questions/ask.ts";
import { attemptText, expressionOf } from "../questions/question.ts";
import { describeWithExample } from "../questions/settings.ts";
import { wrapped } from "../working/text.ts";
import type { Sprint } from "./sprint.ts";

/** Asks until time is up, saving each answer and then the score. `now` gives milliseconds. */
export async function runSprint(
  terminal: Terminal,
  pupil: OpenProfile,
  sprint: Sprint,
  now: () => number,
): Promise<void> {
  const { settings, seconds, best } = sprint;
  terminal.say(toned("strong", `Sprint for ${pupil.profile.name}`));
  sayAll(
    terminal,
    wrapped(
      `${plural(seconds, "second")} of ${describeWithExample(settings)}. ${best ? `Your best is ${best}. ` : ""}Go!`,
    ),
  );

  const timed = until(now() + seconds * 1000, now, terminal);
  try {
    while (true) {
      const [prompt, answer] = expressionOf(sprint.question);
      const given = await askOrStop(timed, prompt);
      if (given === undefined) break;

      await pupil.saveAttempt(sprint.answer(given));
      terminal.say(verdict(given, answer));
    }
  } catch (error) {
    if (!isTimeUp(error)) throw error;
    terminal.say("Time is up!");
  }

  const result = sprint.result();
  await pupil.saveSprint(result);
  const { score, asked, remark, misses } = result;
  terminal.say([toned("strong", `You got ${score} of ${asked} right. `), remark]);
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
