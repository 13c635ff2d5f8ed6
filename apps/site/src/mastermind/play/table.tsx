import { resultsText, writeChallenge } from "@reckoner/mastermind";
import type { ComponentChildren, JSX } from "preact";
import { CopyButton } from "../../kit/copy.tsx";
import { download } from "../../kit/files.ts";
import { linkTo } from "../../kit/url-state.ts";
import { Coach } from "./coach.tsx";
import { GameBoard } from "./game-board.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import type { StoredMatch } from "./stored-match.ts";

/** The board, with the scores beside it and the coach below. The children go under the scores. */
export function Table(props: StoredMatch & { readonly children?: ComponentChildren }): JSX.Element {
  const { match, saved, play } = props;
  const { game, variant } = match;
  const isOver = game.status !== "playing";
  const challengeLink = (): string =>
    linkTo({ challenge: writeChallenge(match) }, { challenge: "" });

  return (
    <div class="sections">
      <div class="game-table">
        <GameBoard key={JSON.stringify(variant)} match={match} onMove={play} />
        <div class="stack">
          <Scoreboard match={match} />
          <div class="cluster">
            <CopyButton label="Copy a challenge link" text={challengeLink} />
            {(isOver || game.number > 1) && (
              <button
                type="button"
                class="button small"
                onClick={() => download("mastermind.txt", resultsText(saved))}
              >
                Download the report
              </button>
            )}
            {!isOver && (
              <button type="button" class="button small" onClick={() => play({ kind: "give-up" })}>
                Give up
              </button>
            )}
          </div>
          <div class="folds">
            <HowToPlay variant={variant} />
            {props.children}
          </div>
        </div>
      </div>
      {isOver && game.turns.length > 0 && <Coach match={match} />}
    </div>
  );
}
