import type { Controls } from "../../session/session.ts";
import { type RowInput, rowControls } from "../row/controls.ts";
import type { RowHand } from "../row/hand.ts";
import { letterSlots, withoutSeparators } from "../row/letter-slots.ts";

const overLetters = rowControls<"jumble">(
  ({ view }) => [withoutSeparators(view)],
  (_row, play) => play,
);

/** The hand and the input count letters, so a placement is renumbered on its way to the rules and back. */
export const controls: Controls<"jumble", RowHand, RowInput> = {
  ...overLetters,
  follow(game, hand) {
    const slots = letterSlots(game.view);
    const moves = game.moves.map((move) => ("to" in move ? { ...move, to: slots.indexOf(move.to) } : move));
    return overLetters.follow({ ...game, moves }, hand);
  },
  read(game, hand, input) {
    const reading = overLetters.read(game, hand, input);
    const { move } = reading;
    return move && "to" in move
      ? { ...reading, move: { ...move, to: letterSlots(game.view)[move.to] ?? -1 } }
      : reading;
  },
};
