import "./lives.css";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { CLIMB } from "../../../shared/games/climb/config.ts";
import { boardText } from "../../text/messages.ts";
import { memo } from "../../ui/memo.ts";

const text = boardText("climb");

const HEART = "M12 21C7 17 2 13.2 2 8.4 2 3 9.3 1.3 12 6.5 14.7 1.3 22 3 22 8.4 22 13.2 17 17 12 21z";

interface LivesProps {
  left: number;
  /** How many there were just before it was first drawn. */
  were?: number;
}

/** A heart for each life. One that is lost falls out of its stitches, and one that is won drops into them. */
export const Lives = memo(({ left, were = left }: LivesProps): VNode => {
  const shown = useRef({ left, were });
  if (shown.current.left !== left) shown.current = { left, were: shown.current.left };
  const changeOf = (index: number): string | undefined => {
    const [has, had] = [index < left, index < shown.current.were];
    return has === had ? undefined : has ? "won" : "lost";
  };
  return (
    <p class="lives" role="img" aria-label={text.livesLeft(left)} data-last={left === 1 || undefined}>
      {Array.from({ length: CLIMB.maxLives }, (_, index) => (
        <span key={index} class="life" data-spent={index >= left || undefined} data-change={changeOf(index)}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={HEART} />
          </svg>
        </span>
      ))}
    </p>
  );
});
