import "../review.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withoutResult } from "../../../shared/engine/game.ts";
import type { View } from "../../../shared/engine/model.ts";
import { restore, view } from "../../../shared/engine/referee.ts";
import type { RowView } from "../../../shared/games/row/rules.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { isSeparator } from "../../../shared/words/phrase.ts";
import { review as text } from "../../text/messages.ts";
import { Example } from "../../ui/example.tsx";
import { Stepper } from "../../ui/stepper.tsx";
import type { ReviewProps } from "../contract.ts";
import { retellGame, retellMove } from "./retell.ts";

function rowsOf(shown: View): RowView[] {
  if ("pattern" in shown) return shown.rows;
  return "slots" in shown ? [shown] : [];
}

/** A row as `Example` takes it. A riddle's answer gets its gaps from the pattern. */
function spell({ slots }: RowView, pattern: string | undefined): string {
  const letters = slots.map(({ letter, vowel }) => letter ?? (vowel ? "?" : "_"));
  if (!pattern) return letters.join("");
  return [...pattern]
    .map((slot) => (slot === "_" ? letters.shift() : isSeparator(slot) ? slot : ""))
    .join("");
}

/** A Jumble or a riddle, replayed move by move. */
export function Review({ game, puzzle }: ReviewProps): VNode {
  const [step, setStep] = useState(0);
  const { moves, mistakes, language } = game;
  const pattern = "pattern" in game.view ? game.view.pattern : undefined;
  const rowsAfter = (played: number): RowView[] =>
    rowsOf(view(restore(puzzle, moves.slice(0, played).map(withoutResult)).state));
  const mistakeAfter = (from: number): number =>
    moves.findIndex(({ result }, index) => index > from && result === "incorrect");
  return (
    <>
      <p class="summing-up">{retellGame(game)}</p>
      {moves.length > 1 && <Stepper step={step} steps={moves.length} onStep={setStep} />}
      <div class="step">
        <p role="status">
          <span key={step}>
            <b>{text.moveOf(step + 1, moves.length)}</b>
            <br />
            {retellMove(game, step, rowsAfter(step))}
          </span>
        </p>
        {rowsAfter(step + 1).map((row, index, rows) => (
          <Example
            key={index}
            letters={capitals(spell(row, index === rows.length - 1 ? pattern : undefined), language)}
            language={language}
            circled={row.slots.flatMap((slot, at) => ("circled" in slot && slot.circled ? at : []))}
          />
        ))}
      </div>
      {mistakes > 0 && (
        <button
          type="button"
          class="button"
          data-repeats
          onClick={() => setStep(mistakeAfter(mistakeAfter(step) < 0 ? -1 : step))}
        >
          {text.nextMistake}
        </button>
      )}
    </>
  );
}
