import type { VNode } from "preact";
import type { Game } from "../../../shared/engine/game.ts";
import type { Mark } from "../../../shared/games/spell/marks.ts";
import { boardText, play as frame } from "../../text/messages.ts";
import { EMPTY } from "../contract.ts";

const text = boardText("spell");

/** A try letter by letter, for a screen reader. */
export function spellMarks(marks: Mark[]): string {
  return marks
    .map(({ letter, right }) => {
      if (letter === null) return text.missing;
      return right ? frame.spell([letter]) : text.wrong(frame.spell([letter]));
    })
    .join(", ");
}

/** The tries so far, each marked where it is wrong. */
export function Tries({ game: { view, language } }: { game: Game<"spell"> }): VNode {
  return (
    <div class="tries" lang={language} translate={false}>
      {view.tries.map((marks, index) => (
        <p
          key={index}
          role="img"
          aria-label={spellMarks(marks)}
          data-right={marks.every(({ right }) => right) || undefined}
        >
          {marks.map(({ letter, right }, at) =>
            right ? (
              letter
            ) : (
              <mark key={at} data-missing={letter === null || undefined}>
                {letter?.trim() || EMPTY}
              </mark>
            ),
          )}
        </p>
      ))}
    </div>
  );
}
