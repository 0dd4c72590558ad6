import "./vista.css";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Status } from "../../../shared/engine/rules.ts";
import { boardText } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { memo } from "../../ui/memo.ts";
import { Climber, Mountain } from "./mountain.tsx";
import { ledgesOf, PICTURE, type Point } from "./trail.ts";

const text = boardText("climb");

/** The sky changes at each quarter of the way, and once more at the summit. */
const SKIES = 4;

/** Left of this, the climber would be under the label, which then changes sides. */
const LABEL_REACH = 175;

const MOODS = { playing: "climbing", won: "cheering", lost: "stopped" } as const;

interface VistaProps {
  /** How many words have been solved. */
  height: number;
  steps: number;
  /** The height of the player's best climb of this kind. */
  best: number | undefined;
  status: Status;
  /** Beside a word, it shows only the part of the mountain around the climber. */
  isClose: boolean;
}

function placeOf({ x, y }: Point): Record<string, number> {
  return { "--x": x / PICTURE.width, "--y": y / PICTURE.height };
}

/** The mountain, with the climber on it. A move within a word changes none of its props, so a tap never draws it. */
export const Vista = memo(({ height, steps, best, status, isClose }: VistaProps): VNode => {
  const ledges = ledgesOf(steps);
  const ledgeAt = (step: number): Point => ledges[Math.min(step, steps)] as Point;
  const [here, before] = [ledgeAt(height), ledgeAt(Math.max(height - 1, 0))];
  const hasRisen = height > useRef(height).current;
  const caption = isClose ? text.step(height + 1, steps) : text.height(height, steps);
  return (
    <div
      class="vista"
      role="img"
      aria-label={best ? `${caption}. ${text.best(best)}` : caption}
      data-sky={Math.floor((height / steps) * SKIES)}
      data-close={isClose || undefined}
      data-risen={hasRisen || undefined}
      style={placeOf(here)}
    >
      <div class="world">
        <i class="sun" />
        <Mountain ledges={ledges} height={height} />
        {best !== undefined && best > height && (
          <span class="best" style={placeOf(ledgeAt(best))}>
            <LiveText>{text.best(best)}</LiveText>
          </span>
        )}
        <span
          key={height}
          class="climber"
          style={{ "--back": before.x - here.x, "--down": before.y - here.y }}
        >
          <Climber mood={MOODS[status]} />
        </span>
      </div>
      {status === "playing" && (
        <span class="altitude" data-far-side={(isClose && here.x < LABEL_REACH) || undefined}>
          <LiveText>{caption}</LiveText>
        </span>
      )}
    </div>
  );
});
