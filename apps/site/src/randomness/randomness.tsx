import type { JSX } from "preact";
import { Notice } from "../kit/notice.tsx";
import { Tabs } from "../kit/tabs.tsx";
import { useUrlState } from "../kit/url-state.ts";
import { Averages } from "./averages/averages.tsx";
import { DiceTest } from "./dice/dice-test.tsx";
import { DEFAULTS } from "./fields.ts";
import { FileTest } from "./file/file-test.tsx";
import { Gallery } from "./gallery/gallery.tsx";

const TABS = [
  { value: "averages", label: "Averages", Part: Averages },
  { value: "dice", label: "Your dice", Part: DiceTest },
  { value: "file", label: "A file", Part: FileTest },
  { value: "gallery", label: "Flawed generators", Part: Gallery },
] as const;

export function Randomness(): JSX.Element {
  const state = useUrlState(DEFAULTS);
  const { value, Part } = TABS.find((tab) => tab.value === state.fields.tab) ?? TABS[0];
  return (
    <div class="stack">
      <Notice tone="caution">{state.problem}</Notice>
      <Tabs
        label="What to test"
        tabs={TABS}
        value={value}
        onChange={(tab) => state.update({ tab })}
      >
        <Part state={state} />
      </Tabs>
    </div>
  );
}
