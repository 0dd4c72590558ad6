import type { Game } from "../../shared/engine/game.ts";
import { isClimb } from "../../shared/games/climb/steps.ts";
import { OpenSession } from "./open-session.ts";

function withClue(game: Game): Game {
  if (isClimb(game)) {
    const { puzzle, view } = game;
    const clue = puzzle?.steps[view.step]?.clue;
    return clue ? { ...game, view: { ...view, current: { ...view.current, clue } } } : game;
  }
  const { puzzle, view } = game;
  return puzzle && "clue" in puzzle ? { ...game, view: { ...view, clue: puzzle.clue } } : game;
}

/** A game whose own clues show from the start. That is no move, and so no hint. */
export class ShownClueSession extends OpenSession {
  constructor(...args: ConstructorParameters<typeof OpenSession>) {
    super(...args);
    this.game.value = withClue(this.game.peek());
  }

  protected override show(game: Game, hand: object): object {
    return super.show(withClue(game), hand);
  }
}
