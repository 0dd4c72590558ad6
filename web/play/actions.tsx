import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { openSheet } from "../navigation/navigation.ts";
import type { Session } from "../session/session.ts";
import { play as text } from "../text/messages.ts";
import { Action } from "../ui/icon.tsx";
import * as icons from "../ui/icons.ts";

const askForNewGame = (): void => openSheet("new-game");
const askToGiveUp = (): void => openSheet("give-up");

/** What a solo game offers beside its board. */
export function Actions({ session }: { session: Session }): VNode {
  return (
    <div class="actions">
      <HintButton session={session} action="clue" />
      <HintButton session={session} action="reveal" />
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

export function HintButton({ session, action }: { session: Session; action: "clue" | "reveal" }): VNode {
  const ask = useCallback(() => session.play({ action }), [session, action]);
  return (
    <Action
      icon={action === "clue" ? icons.clue : icons.reveal}
      spent={!session.allows({ action })}
      onClick={ask}
    >
      {text[action]}
    </Action>
  );
}
