import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import type { HintNotes, Table } from "../boards/contract.ts";
import { openSheet } from "../navigation/navigation.ts";
import type { Session } from "../session/session.ts";
import { play as text } from "../text/messages.ts";
import { Action } from "../ui/icon.tsx";
import * as icons from "../ui/icons.ts";

const askForNewGame = (): void => openSheet("new-game");
const askToGiveUp = (): void => openSheet("give-up");

/** What a solo game offers beside its board. */
export function Actions({ session, board }: Table): VNode {
  const notes = board.hintNotes?.(session.game.value);
  return (
    <div class="actions">
      <HintButton session={session} action="clue" note={notes?.clue} />
      <HintButton session={session} action="reveal" note={notes?.reveal} />
      <Action icon={icons.plus} onClick={askForNewGame}>
        {text.newGame}
      </Action>
      <GiveUpButton />
    </div>
  );
}

export function GiveUpButton(): VNode {
  return (
    <Action icon={icons.flag} onClick={askToGiveUp}>
      {text.giveUp}
    </Action>
  );
}

interface HintProps {
  session: Session;
  action: keyof HintNotes;
  note?: HintNotes["clue"] | undefined;
}

export function HintButton({ session, action, note }: HintProps): VNode {
  const ask = useCallback(() => session.play({ action }), [session, action]);
  const isSpent = useComputed(() => !session.allows({ action })).value;
  return (
    <Action icon={action === "clue" ? icons.clue : icons.reveal} spent={isSpent} note={note} onClick={ask}>
      {text[action]}
    </Action>
  );
}
