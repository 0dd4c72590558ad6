import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type View, view } from "../../../shared/engine.ts";
import { countMistakes } from "../../../shared/game.ts";
import { type RowView, slotText } from "../../../shared/games/row.ts";
import { countHints } from "../../../shared/hints.ts";
import { restore, withoutResult } from "../../../shared/log.ts";
import { rulesOf } from "../../../shared/registry.ts";
import type { ReviewProps } from "../../review/index.tsx";
import { Stepper } from "../../review/stepper.tsx";
import { capitals, count } from "../../ui/wording.ts";
import { Example } from "../example.tsx";

const ACTIONS = {
  clue: "You took the clue.",
  reveal: "You had a letter revealed.",
  "give-up": "You gave up.",
};

function rowsOf(shown: View): RowView[] {
  if ("pattern" in shown) return shown.rows;
  return "slots" in shown ? [shown] : [];
}

/** A Jumble or a riddle, replayed beside a perfect game. */
export function Review({ game, puzzle }: ReviewProps): VNode {
  const [step, setStep] = useState(0);
  const { moves, language } = game;
  const rowsAfter = (played: number): RowView[] =>
    rowsOf(view(restore(puzzle, moves.slice(0, played).map(withoutResult)).state));
  const mistakes = countMistakes(game.game, moves);
  const hints = countHints(moves);
  const places = rulesOf(game.game).places(game.view);
  const filled = places.filter(Boolean).length;
  const extras = [mistakes > 0 && count(mistakes, "mistake"), hints > 0 && count(hints, "hint")].filter(
    Boolean,
  );
  const yours = `${count(moves.length, "move")}${extras.length > 0 ? `, with ${extras.join(" and ")}` : ""}`;

  const verdict = (): string => {
    if (game.status === "lost")
      return `You filled ${filled} of ${places.length} slots in ${yours}. A perfect game takes one move a slot.`;
    if (extras.length === 0) return `A perfect game: ${yours}, and each one fitted.`;
    return `You took ${yours}. A perfect game fills the same slots in ${count(filled, "move")}.`;
  };

  const describe = (): string => {
    const move = moves[step];
    if (!move || !("to" in move)) return move && "action" in move ? ACTIONS[move.action] : "";
    const index = "row" in move ? move.row : 0;
    const rows = rowsAfter(step);
    const letter = capitals(rows[index]?.tray[move.from] ?? "", language);
    const where =
      rows.length === 1 ? "" : index === rows.length - 1 ? " of the answer" : ` of word ${index + 1}`;
    return `The ${letter} ${move.result === "correct" ? "fitted" : "bounced off"} slot ${move.to + 1}${where}.`;
  };

  const mistakeAfter = (from: number): number =>
    moves.findIndex(({ result }, index) => index > from && result === "incorrect");
  return (
    <>
      <p>{verdict()}</p>
      <Stepper step={step} steps={moves.length} onStep={setStep} />
      <div class="step">
        <p role="status">
          <b>
            Move {step + 1} of {moves.length}
          </b>
          <br />
          {describe()}
        </p>
        {rowsAfter(step + 1).map(({ slots }, index) => (
          <Example key={index} letters={capitals(slots.map(slotText).join(""), language)} />
        ))}
      </div>
      {mistakes > 0 && (
        <button
          type="button"
          class="button"
          onClick={() => setStep(mistakeAfter(mistakeAfter(step) < 0 ? -1 : step))}
        >
          Next mistake
        </button>
      )}
    </>
  );
}
