import { type Sprint, startSprint } from "@reckoner/arithmetic";
import { AMOUNTS, attemptText, capitalised, USUAL_SPRINT_LEVEL } from "@reckoner/arithmetic/text";
import { orThrow } from "@reckoner/values";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Answer } from "../../kit/answer.tsx";
import { CopyCommand } from "../../kit/copy.tsx";
import { Notice } from "../../kit/notice.tsx";
import { flagsOf, type PageState, readRequest } from "../fields.ts";
import { PupilPicker, profileFlags, usePupils } from "../pupils/pupils.tsx";
import { useSitting } from "../pupils/use-sitting.ts";
import { RequestFields } from "../request-fields.tsx";
import { typeset } from "../working/typeset.ts";
import { Clock, useCountdown } from "./clock.tsx";
import { Quiz } from "./quiz.tsx";
import { SettingsFold } from "./settings-fold.tsx";

const ASKED_FOR = { seconds: AMOUNTS.sprintSeconds };
export function SprintGame({ state }: { readonly state: PageState }): JSX.Element {
  const pupils = usePupils();
  const request = readRequest(state.fields, ASKED_FOR);
  const game = request.ok ? startSprint(request.value) : request;
  const flags = [...profileFlags(pupils), ...flagsOf(state.fields, ASKED_FOR)];
  const [round, setRound] = useState(0);

  return (
    <div class="game">
      <div class="stack">
        {" "}
        {game.ok && (
          <Race
            key={JSON.stringify([flags, round])}
            name={pupils.current}
            plan={game.value}
            onAgain={() => setRound(round + 1)}
          />
        )}
      </div>
      <div class="stack">
        <PupilPicker pupils={pupils} />
        <SettingsFold game={game}>
          <RequestFields
            state={state}
            amounts={ASKED_FOR}
            outcome={game}
            usualLevel={USUAL_SPRINT_LEVEL}
          />
          <CopyCommand words={["arithmetic", "sprint", ...flags]} />
        </SettingsFold>
      </div>
    </div>
  );
}

function Race(props: {
  readonly name: string | undefined;
  readonly plan: Pick<Sprint, "settings" | "seconds">;
  readonly onAgain: () => void;
}): JSX.Element {
  const { settings, seconds } = props.plan;
  const { profile, problem, save } = useSitting(props.name);
  const sprint = useMemo(
    () => orThrow(startSprint({ ...settings, seconds, history: profile?.sprints })),
    [profile],
  );
  const [, setAnswered] = useState(0);
  const clock = useCountdown(seconds);
  const isOver = clock.left === 0;
  useEffect(() => {
    if (isOver) save((pupil) => pupil.saveSprint(sprint.result()));
  }, [isOver]);

  const { best, question } = sprint;
  const { challenge, score, asked, misses, remark } = sprint.result();
  return (
    <>
      <Notice tone="bad">{problem}</Notice>
      <Quiz
        heading={clock.isRunning ? `${score} right` : isOver ? "Time is up!" : "Ready?"}
        corner={<Clock left={clock.left} of={seconds} />}
        question={clock.isRunning ? question : undefined}
        takesFocus
        onAnswer={(attempt) => {
          sprint.answer(attempt.given);
          setAnswered(asked + 1);
          save((pupil) => pupil.saveAttempt(attempt));
        }}
      >
        {isOver ? (
          <div class="stack">
            <Answer label="You got" value={`${score} of ${asked}`}>
              {remark}
            </Answer>
            {misses.length > 0 && (
              <p class="advice">To remember: {typeset(misses.map(attemptText).join("; "))}.</p>
            )}
            {/* It does not take the focus: the next Enter was meant for an answer. */}
            <button type="button" class="button primary next" onClick={props.onAgain}>
              Sprint again
            </button>
          </div>
        ) : (
          <div class="stack">
            <Answer label="Your personal best" value={best === undefined ? "None yet" : `${best}`}>
              {capitalised(challenge)}. Answer as many as you can.
            </Answer>
            <button
              type="button"
              class="button primary next"
              disabled={profile === undefined}
              onClick={clock.start}
            >
              Start
            </button>
          </div>
        )}
      </Quiz>
    </>
  );
}
