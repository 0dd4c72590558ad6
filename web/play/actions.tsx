import type { VNode } from "preact";
import type { Hint, Move, Target } from "../../shared/engine.ts";
import type { Game } from "../../shared/game.ts";
import { isHint, refuseHint } from "../../shared/hints.ts";
import { openSheet } from "../app/navigation.ts";
import { memo } from "../ui/memo.tsx";
import { Action } from "./action.tsx";

interface ActionsProps {
  game: Game;
  /** The word that a hint would be about. */
  target: Target;
  onMove(move: Move): void;
  say(line: string): void;
}

/** What a solo game offers beside its board. */
export const Actions = memo(({ game, target, onMove, say }: ActionsProps): VNode => {
  const hintButton = (action: Hint["action"], label: string): VNode => {
    const hint = { action, ...target };
    const refusal = refuseHint(game.game, game.view, game.moves.filter(isHint), hint);
    return (
      <Action
        icon={action}
        spent={refusal !== undefined}
        onClick={() => (refusal ? say(`${refusal}.`) : onMove(hint))}
      >
        {label}
      </Action>
    );
  };
  return (
    <div class="actions">
      {hintButton("clue", "Clue")}
      {hintButton("reveal", "Reveal")}
      <Action icon="plus" onClick={() => openSheet("new-game")}>
        New game
      </Action>
      <Action icon="flag" onClick={() => openSheet("give-up")}>
        Give up
      </Action>
    </div>
  );
});
