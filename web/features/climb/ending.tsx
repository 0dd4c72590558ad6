import "../../play/result.css";
import "./ending.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../../shared/engine/game.ts";
import { Lives } from "../../boards/climb/lives.tsx";
import { bestClimb } from "../../session/best-climb.ts";
import { boardText } from "../../text/messages.ts";
import { moveFocus } from "../../ui/focus.ts";

const text = boardText("climb");

interface ClimbResultProps {
  game: Game<"climb">;
  /** When the climb ended, if that is known. */
  finishedAt: string | undefined;
  children: ComponentChildren;
}

/** The panel under a finished climb. It shows the height reached and the player's best, and then `children`. */
export function ClimbResult({ game: { status, view }, finishedAt, children }: ClimbResultProps): VNode {
  const pocket = useRef<HTMLElement>(null);
  // The keys had the focus and have been removed, so the panel takes it.
  useEffect(() => moveFocus(pocket.current), []);
  const best = bestClimb.value;
  const isBest = best?.at === finishedAt;
  // A first climb has beaten no record, and the heading already praises a summit.
  const isPraised = best && isBest && best.firstAt < best.at && status !== "won";
  const isGivenUp = status === "lost" && view.lives > 0;
  return (
    <section class="pocket ending unexpected" ref={pocket} tabIndex={-1} aria-labelledby="result">
      <div id="result" class="climb-result">
        <h2>{status === "won" ? text.summit : text.climbed(view.climbed.length, view.steps)}</h2>
        <div>
          {!isGivenUp && <Lives left={view.lives} were={Math.max(view.lives, 1)} />}
          {isPraised && (
            <p class="best-climb" data-new>
              {text.newBest}
            </p>
          )}
          {best && !isBest && <p class="best-climb">{text.best(best.words)}</p>}
        </div>
      </div>
      {children}
    </section>
  );
}
