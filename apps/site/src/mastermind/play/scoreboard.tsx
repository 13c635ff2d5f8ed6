import { type Match, standings } from "@reckoner/mastermind";
import { BLACK_POINTS, WHITE_POINTS } from "@reckoner/mastermind/text";
import { plural } from "@reckoner/values";
import type { JSX } from "preact";
import { DataTable } from "../../kit/data-table.tsx";

const COLUMNS = [
  { heading: "Player" },
  { heading: "Guesses", figure: true },
  { heading: "Games won", figure: true },
  { heading: "Score", figure: true },
];

/** Everyone's standing, and the two records that a guess must pass to score. */
export function Scoreboard({ match }: { readonly match: Match }): JSX.Element {
  const { game, variant } = match;
  const marked = game.status === "playing" ? [game.seat] : game.winners;
  return (
    <section class="scoreboard sheet stack" aria-label="Scores">
      <DataTable
        caption="Standings"
        hideCaption
        columns={COLUMNS}
        rows={standings(match).map(({ name, guesses, gamesWon, score }) => [
          name,
          guesses,
          gamesWon,
          score,
        ])}
        rowClass={(seat) => (marked.includes(seat) ? "marked" : undefined)}
      />
      <dl class="records">
        <PinRecord
          kind="white"
          count={game.records.white}
          holes={variant.pegs}
          points={WHITE_POINTS}
        />
        <PinRecord
          kind="black"
          count={game.records.black}
          holes={variant.pegs}
          points={BLACK_POINTS}
        />
      </dl>
    </section>
  );
}

function PinRecord(props: {
  readonly kind: "white" | "black";
  readonly count: number;
  readonly holes: number;
  readonly points: number;
}): JSX.Element {
  const { kind, count, holes } = props;
  return (
    <div>
      <dt class="eyebrow">{kind} record</dt>
      <dd class="record">
        <span class="pin-plate">
          {Array.from({ length: holes }, (_, hole) => (
            <span class={`pin ${hole < count ? kind : "empty"}`} key={hole} />
          ))}
        </span>
        <b>{count}</b>
      </dd>
      <dd class="aside">
        {count < holes ? `${plural(props.points, "point")} a new pin` : "All taken"}
      </dd>
    </div>
  );
}
