import type { JSX } from "preact";
import { Notice } from "../kit/notice.tsx";
import { Tabs } from "../kit/tabs.tsx";
import { useUrlState } from "../kit/url-state.ts";
import { Challenge } from "./play/challenge.tsx";
import { OwnMatch } from "./play/own-match.tsx";
import { RealBoard } from "./real-board.tsx";
import { Strategies } from "./strategies.tsx";

const DEFAULTS = {
  tab: "play",
  challenge: "",
  variant: "classic",
  pegs: "",
  colours: "",
  clues: "RRGG=W BORY=WWB",
  method: "knuth",
};

const TABS = [
  { value: "play", label: "Play" },
  { value: "solve", label: "Real board" },
  { value: "strategies", label: "Strategies" },
];

export function Mastermind(): JSX.Element {
  const { fields, problem, update } = useUrlState(DEFAULTS);

  const part = (): JSX.Element => {
    if (fields.tab === "solve") return <RealBoard fields={fields} onChange={update} />;
    if (fields.tab === "strategies") return <Strategies fields={fields} onChange={update} />;
    if (fields.challenge === "") return <OwnMatch />;
    return <Challenge token={fields.challenge} onLeave={() => update({ challenge: "" })} />;
  };

  return (
    <div class="stack">
      <Notice tone="caution">{problem}</Notice>
      <Tabs label="MasterMind" tabs={TABS} value={fields.tab} onChange={(tab) => update({ tab })}>
        {part()}
      </Tabs>
    </div>
  );
}
