import type { VNode } from "preact";
import type { Status } from "../../shared/engine/rules.ts";
import { isSeparator } from "../../shared/words/separators.ts";
import { lineUp, piecesOf } from "../ui/line-up.ts";
import { Separator } from "../ui/separator.tsx";

interface WordProps {
  places: (string | null)[];
  /** The longest word that is kept on one line. */
  widest: number;
  status: Status;
  /** Makes the whole one picture for a screen reader. */
  label?: string;
  /** Draws a place that takes a letter. */
  draw(slot: number): VNode;
}

/** A word or a phrase, on tiles as large as the screen allows. */
export function Word({ places, widest, status, label, draw }: WordProps): VNode {
  const pieces = piecesOf(places, widest);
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
            const place = places[slot] ?? null;
            return isSeparator(place) ? <Separator key={slot} mark={place} /> : draw(slot);
          })}
        </div>
      ))}
    </div>
  );
}
