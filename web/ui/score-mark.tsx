import "./score-mark.css";
import type { VNode } from "preact";
import { type Score, TOP_POINTS } from "../../shared/people/group.ts";
import { duration, figure } from "../text/format.ts";
import { results, groups as text } from "../text/messages.ts";
import { Icon } from "./icon.tsx";
import * as icons from "./icons.ts";

export function scoreLine(score: Score | undefined): string {
  if (!score) return text.unplayed;
  const { status, mistakes, hints, seconds } = score;
  const parts = [
    results.outcomes[status],
    status === "won" && (mistakes > 0 || hints === 0) && results.mistakes(mistakes),
    hints > 0 && results.hints(hints),
    seconds !== undefined && duration(seconds).replaceAll(" ", "\u00a0"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** One game in a table, as a tile of its points. */
export function ScoreMark({ score }: { score: Score | undefined }): VNode {
  const mark = score?.points === TOP_POINTS ? "perfect" : (score?.status ?? "waiting");
  const label = score ? `${text.points(score.points)}. ${scoreLine(score)}` : text.unplayed;
  return (
    <span class="group-score" data-mark={mark} role="img" aria-label={label} translate={false}>
      {score && (score.status === "won" ? figure(score.points) : <Icon path={icons.close} />)}
    </span>
  );
}
