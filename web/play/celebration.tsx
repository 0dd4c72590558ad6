import "./celebration.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isPerfect, lettersEarly } from "../../shared/engine/feats.ts";
import type { Game } from "../../shared/engine/game.ts";
import { results as text } from "../text/messages.ts";
import { hop } from "../ui/motion.ts";

const HANDFULS = { won: 2, perfect: 4 };

/** A win's rosette, which stays, and while it is fresh a throw of confetti, which reduced motion does without. */
export function Celebration({ game, isFresh }: { game: Game; isFresh: boolean }): VNode | null {
  // It begins after a beat anyway, so the frame that shows the win need not set it up.
  useEffect(() => {
    if (isFresh) hop(document.querySelectorAll('.stage [data-status="won"] .tile'));
  }, [isFresh]);
  if (game.status !== "won") return null;
  const kind = isPerfect(game) ? "perfect" : "won";
  const label = lettersEarly(game) > 0 ? text.rosettes.early : text.rosettes[kind];
  return (
    <>
      <p class="rosette" data-kind={kind}>
        {label}
      </p>
      <div class="confetti" aria-hidden="true">
        {Array.from({ length: isFresh ? HANDFULS[kind] : 0 }, (_, index) => (
          <i key={index} />
        ))}
      </div>
    </>
  );
}
