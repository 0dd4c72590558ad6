import type { VNode } from "preact";
import type { Status } from "../../shared/engine/rules.ts";
import { isSeparator } from "../../shared/words/phrase.ts";
import { lineUp, piecesOf } from "../ui/line-up.ts";
import { Separator } from "../ui/separator.tsx";

interface WordProps {
  slots: (string | null)[];
  /** The longest word that is kept on one line. */
  widest: number;
  status: Status;
  /** Makes the whole one picture for a screen reader. */
  label?: string;
  /** Draws a slot that takes a letter. */
  draw(slot: number): VNode;
}

/** A word or a phrase, on tiles as large as the screen allows. */
export function Word({ slots, widest, status, label, draw }: WordProps): VNode {
  const pieces = piecesOf(slots, widest);
  const { across, lines } = lineUp(pieces);
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: it has the role whenever it has the label.
    <div
      class="word"
      role={label ? "img" : undefined}
      aria-label={label}
      translate={false}
      data-status={status}
      style={{ "--letters": across, "--lines": lines }}
    >
      {pieces.map((piece) => (
        <div key={piece[0]} class="piece">
          {piece.map((slot) => {
            const shown = slots[slot] ?? null;
            return isSeparator(shown) ? <Separator key={slot} mark={shown} /> : draw(slot);
          })}
        </div>
      ))}
    </div>
  );
}
