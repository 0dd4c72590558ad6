import type { VNode } from "preact";
import type { ClimbScore } from "../../../shared/people/group.ts";
import { figure } from "../../text/format.ts";
import { boardText, groups as text } from "../../text/messages.ts";

const climb = boardText("climb");

export function heightLine({ height, steps, lives, status }: ClimbScore): string {
  return status === "won"
    ? `${climb.height(height, steps)} · ${climb.livesLeft(lives)}`
    : climb.height(height, steps);
}

/**
 * Draws a climb's height as a peak that fills from the bottom. It differs from a score tile because it earns
 * no points.
 */
export function HeightMark({ score }: { score: ClimbScore | undefined }): VNode {
  return (
    <span
      class="height-mark"
      data-mark={score?.status ?? "waiting"}
      role="img"
      aria-label={score ? heightLine(score) : text.unplayed}
      translate={false}
      style={{ "--share": score ? score.height / score.steps : 0 }}
    >
      {score && figure(score.height)}
    </span>
  );
}
