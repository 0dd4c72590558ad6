// What to send instead, for the slips that the author of a client makes.
import type { Reason } from "../../shared/api/reasons.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { gameInPlay } from "../../shared/games/texts.ts";

/** For a body that is no batch of moves. It is refused before its game is known. */
export const BATCH_ADVICE =
  'Send {"moves":[MOVE]}, where MOVE is {"letter":"e"} in In And Out, {"word":"…"} or {"from":2,"to":0} in Jumble, ' +
  'either of those two with "row":0 in a riddle, {"word":"…"} in Spell, or {"action":"clue"}';

const MOVE_ADVICE: Partial<Record<GameName, string>> = {
  "in-and-out": 'In And Out takes one letter a move, and no whole word: send {"moves":[{"letter":"e"}]}',
  jumble:
    'Jumble takes the whole word, or a tray position and a slot: send {"moves":[{"word":"…"}]} or {"moves":[{"from":2,"to":0}]}',
  riddle:
    'A riddle\'s moves and hints name a row, counted from 0, and the last row is the answer: send {"moves":[{"row":0,"word":"…"}]}, {"moves":[{"row":0,"from":2,"to":0}]} or {"moves":[{"row":0,"action":"clue"}]}',
  spell: 'Spell takes the whole word: send {"moves":[{"word":"…"}]}',
};

/** The reasons that say that a move has the wrong form for its game, where the others say that it breaks a rule. */
const WRONG_FORM: Reason["code"][] = ["missing", "unknown-field", "not-one-letter", "move-of-other-game"];

/** The detail of a refused move and, if it had the wrong form, the right one. */
export function withAdvice(detail: string, reason: Reason | undefined, { game, view }: Game): string {
  if (reason?.code !== "in-move") return detail;
  const { code } = reason.cause;
  const inPlay = gameInPlay(game, view).game;
  // A phrase that is sent as a letter is refused for its space.
  const isSlip = WRONG_FORM.includes(code) || (code === "not-in-alphabet" && inPlay === "in-and-out");
  return isSlip ? `${detail}. ${MOVE_ADVICE[inPlay]}` : detail;
}
