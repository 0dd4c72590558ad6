import { ListActions } from "../../play/list-actions.tsx";
import "./whiteboard.css";
import type { VNode } from "preact";
import type { Game } from "../../../shared/engine/game.ts";
import { Play } from "../../play/play.tsx";
import { endingTally } from "../../play/tally.ts";
import { goHome } from "../../session/runs.ts";
import { runs as text } from "../../text/messages.ts";
import { ClimbResult } from "./ending.tsx";
import { climbAgain, type ListClimb } from "./list-climb.ts";

export function ListClimbScreen(climb: ListClimb): VNode {
  const { run, table } = climb;
  const actions = <ListActions {...table} showClues={run.list.showClues} onPause={() => goHome(run)} />;
  const heading = (
    <bdi class="list-climb" translate={false}>
      {run.list.title}
    </bdi>
  );
  return (
    <Play {...table} heading={heading} actions={actions}>
      <Ending {...climb} />
    </Play>
  );
}

function Ending({ run, table: { session } }: ListClimb): VNode {
  const game = session.game.value as Game<"climb">;
  return (
    <ClimbResult game={game} finishedAt={session.record.value.finished?.at}>
      <p class="tally">{endingTally(game)}</p>
      <div class="onward">
        <div class="buttons">
          <button type="button" class="button" onClick={() => goHome(run)}>
            {text.done}
          </button>
          <button type="button" class="button primary" onClick={() => climbAgain(run)}>
            {text.climbAgain}
          </button>
        </div>
      </div>
    </ClimbResult>
  );
}
