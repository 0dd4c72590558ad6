import type { VNode } from "preact";
import { isClimb } from "../../shared/games/climb/steps.ts";
import type { Table } from "../boards/contract.ts";
import { runs as text } from "../text/messages.ts";
import { Action } from "../ui/icon.tsx";
import * as icons from "../ui/icons.ts";
import { GiveUpButton, HintButton } from "./actions.tsx";

interface ListActionsProps extends Table {
  /** Whether the list shows its clues for free. A word that has one then needs no Clue button. */
  showClues?: boolean | undefined;
  onPause?(): void;
}

/** The actions beside the board in a list, a round of practice or an embed. */
export function ListActions({ session, board, showClues, onPause }: ListActionsProps): VNode {
  const game = session.game.value;
  const notes = board.hintNotes?.(game);
  const word = isClimb(game) ? game.puzzle?.steps[game.view.step] : game.puzzle;
  const isClueShown = showClues && word && "clue" in word;
  return (
    <div class="actions">
      {!isClueShown && <HintButton session={session} action="clue" note={notes?.clue} />}
      <HintButton session={session} action="reveal" note={notes?.reveal} />
      {onPause && (
        <Action icon={icons.pause} onClick={onPause}>
          {text.stop}
        </Action>
      )}
      <GiveUpButton />
    </div>
  );
}
