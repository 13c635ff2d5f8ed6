import type { JSX } from "preact";
import { Notice } from "../kit/notice.tsx";
import { Tabs } from "../kit/tabs.tsx";
import { useUrlState } from "../kit/url-state.ts";
import { DEFAULTS } from "./fields.ts";
import { ClassExercise } from "./play/class-exercise.tsx";
import { KnockoutGame } from "./play/knockout.tsx";
import { LevelsGame } from "./play/levels.tsx";
import { PracticeGame } from "./play/practice.tsx";
import { SprintGame } from "./play/sprint.tsx";
import { Progress } from "./pupils/progress.tsx";
import { Classroom } from "./teaching/classroom.tsx";
import { Worksheets } from "./teaching/worksheets.tsx";
import { Explain } from "./working/explain.tsx";

const TABS = [
  { value: "practice", label: "Practice", Part: PracticeGame },
  { value: "levels", label: "Levels", Part: LevelsGame },
  { value: "sprint", label: "Sprint", Part: SprintGame },
  { value: "knockout", label: "Knockout", Part: KnockoutGame },
  { value: "explain", label: "Explain", Part: Explain },
  { value: "progress", label: "Progress", Part: Progress },
  { value: "class", label: "Class", Part: Classroom },
  { value: "worksheets", label: "Worksheets", Part: Worksheets },
] as const;

export function Arithmetic(): JSX.Element {
  const state = useUrlState(DEFAULTS);
  const { value, Part } = TABS.find((tab) => tab.value === state.fields.tab) ?? TABS[0];
  return (
    <div class="stack">
      <Notice tone="caution">{state.problem}</Notice>
      {state.fields.tab === "exercise" ? (
        <ClassExercise state={state} />
      ) : (
        <Tabs
          label="What to do"
          tabs={TABS}
          value={value}
          onChange={(tab) => state.update({ tab })}
        >
          <Part state={state} />
        </Tabs>
      )}
    </div>
  );
}
