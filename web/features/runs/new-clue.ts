import type { Game } from "../../../shared/engine/game.ts";
import type { OpenSession } from "../../session/open-session.ts";

/**
 * A game that has begun cannot change its stored puzzle, so a clue that the teacher has edited since replaces
 * it on screen only.
 */
export function withNewClue(Session: typeof OpenSession, clue: string, isShown: boolean): typeof OpenSession {
  const reclued = (game: Game): Game => {
    const isSeen = isShown || ("clue" in game.view && game.view.clue !== undefined);
    return {
      ...game,
      puzzle: { ...game.puzzle, clue },
      view: { ...game.view, ...(isSeen && { clue }) },
    } as Game;
  };
  return class extends Session {
    constructor(...args: ConstructorParameters<typeof OpenSession>) {
      super(...args);
      this.game.value = reclued(this.game.peek());
    }

    protected override show(game: Game, hand: object): object {
      return super.show(reclued(game), hand);
    }
  };
}
