import type { VNode } from "preact";
import type { Game } from "../../../shared/game.ts";
import { capitals } from "../../ui/wording.ts";

interface AnswerProps {
  game: Game<"riddle">;
  active: boolean;
  onChoose(): void;
  slotAt(index: number): VNode | undefined;
}

/** The answer as it reads, with its spaces and punctuation, under the circled letters collected so far. */
export function Answer({ game: { view, language, status }, active, onChoose, slotAt }: AnswerProps): VNode {
  let next = 0;
  return (
    <div class="answer" aria-current={active} data-status={status}>
      {status === "playing" && (
        <button type="button" class="answer-name" onClick={onChoose}>
          Answer{" "}
          <span class="collected">
            {view.rows.at(-1)?.tray.map((letter, index) => (
              <b key={index}>{capitals(letter, language)}</b>
            ))}
          </span>
        </button>
      )}
      <div class="phrase">
        {view.pattern.split(" ").map((word, index) => (
          <span key={index}>
            {[...word].map((character) => (character === "_" ? slotAt(next++) : <b>{character}</b>))}
          </span>
        ))}
      </div>
    </div>
  );
}
