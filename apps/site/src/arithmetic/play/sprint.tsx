import {
  AMOUNTS,
  type Attempt,
  attemptText,
  capitalised,
  challengeOf,
  describeScore,
  type FixedSettings,
  isRight,
  personalBest,
  settleAt,
  sprintQuestions,
  USUAL_SPRINT_LEVEL,
} from "@reckoner/arithmetic/internal";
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
const MISSES_LISTED = 10;

export function SprintGame({ state }: { readonly state: PageState }): JSX.Element {
  const pupils = usePupils();
  const request = readRequest(state.fields, ASKED_FOR);
  const settings = request.ok ? settleAt(USUAL_SPRINT_LEVEL, request.value) : request;
  const flags = [...profileFlags(pupils), ...flagsOf(state.fields, ASKED_FOR)];
  const [round, setRound] = useState(0);

  return (
    <div class="game">
      <div class="stack">
        {" "}
        {request.ok && settings.ok && (
          <Race
            key={JSON.stringify([flags, round])}
            name={pupils.current}
            settings={settings.value}
            seconds={request.value.seconds ?? ASKED_FOR.seconds.usual}
            onAgain={() => setRound(round + 1)}
          />
        )}
      </div>
      <div class="stack">
        <PupilPicker pupils={pupils} />
        <SettingsFold settings={settings}>
          <RequestFields
            state={state}
            amounts={ASKED_FOR}
            outcome={settings}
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
  readonly settings: FixedSettings;
  readonly seconds: number;
  readonly onAgain: () => void;
}): JSX.Element {
  const { settings, seconds } = props;
  const { profile, problem, save } = useSitting(props.name);
  const questions = useMemo(() => sprintQuestions(settings), []);
  const [question, setQuestion] = useState(() => questions.next().value);
  const [attempts, setAttempts] = useState<readonly Attempt[]>([]);
  const clock = useCountdown(seconds);

  const challenge = challengeOf(settings, seconds);
  const best = profile && personalBest(profile.sprints, challenge);
  const score = attempts.filter(isRight).length;
  const isOver = clock.left === 0;
  useEffect(() => {
    if (isOver && attempts.length > 0) save((pupil) => pupil.saveSprint(score, challenge));
  }, [isOver]);

  const misses = attempts.filter((attempt) => !isRight(attempt)).slice(-MISSES_LISTED);
  return (
    <>
      <Notice tone="bad">{problem}</Notice>
      <Quiz
        heading={clock.isRunning ? `${score} right` : isOver ? "Time is up!" : "Ready?"}
        corner={<Clock left={clock.left} of={seconds} />}
        question={clock.isRunning ? question : undefined}
        takesFocus
        onAnswer={(attempt) => {
          setAttempts([...attempts, attempt]);
          setQuestion(questions.next().value);
          save((pupil) => pupil.saveAttempt(attempt));
        }}
      >
        {isOver ? (
          <div class="stack">
            <Answer label="You got" value={`${score} of ${attempts.length}`}>
              {describeScore(score, best)}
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
