import "./whiteboard.css";
import type { VNode } from "preact";
import type { Game } from "../../../shared/engine/game.ts";
import { GiveUpButton, HintButton } from "../../play/actions.tsx";
import { Play } from "../../play/play.tsx";
import { endingTally } from "../../play/tally.ts";
import { goHome } from "../../session/runs.ts";
import { runs as text } from "../../text/messages.ts";
import { Action } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { ClimbResult } from "./ending.tsx";
import { climbAgain, type ListClimb } from "./list-climb.ts";

export function ListClimbScreen(climb: ListClimb): VNode {
  const heading = (
    <bdi class="list-climb" translate={false}>
      {climb.run.list.title}
    </bdi>
  );
  return (
    <Play {...climb.table} heading={heading} actions={<Actions {...climb} />}>
      <Ending {...climb} />
    </Play>
  );
}

function Actions({ run, table: { session, board } }: ListClimb): VNode {
  const game = session.game.value as Game<"climb">;
  const notes = board.hintNotes?.(game);
  const isClueShown = run.list.showClues && game.puzzle?.steps[game.view.step]?.clue;
  return (
    <div class="actions">
      {!isClueShown && <HintButton session={session} action="clue" note={notes?.clue} />}
      <HintButton session={session} action="reveal" note={notes?.reveal} />
      <Action icon={icons.pause} onClick={() => goHome(run)}>
        {text.stop}
      </Action>
      <GiveUpButton />
    </div>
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
