import type { VNode } from "preact";
import { PICTURE, type Point } from "./trail.ts";

const OUTLINE =
  "M-60 320 4 272l30-14 34-48 20-6 30-52 16-4 24-46 14-6 20-38h23l11 30 12 6 22 46 18 10 26 50 18 4 36 54 34 16 68 46z";

/** Each tree's x, y and height. */
const TREES = [
  [-70, 312, 30],
  [-44, 306, 22],
  [-8, 300, 26],
  [12, 292, 32],
  [30, 276, 22],
  [52, 252, 18],
  [68, 240, 20],
  [86, 258, 22],
  [104, 246, 17],
  [126, 262, 22],
  [146, 256, 16],
  [226, 312, 24],
  [246, 306, 30],
  [268, 314, 22],
  [322, 290, 26],
  [340, 262, 20],
  [346, 300, 32],
  [366, 282, 24],
  [388, 304, 28],
  [314, 232, 17],
  [420, 308, 22],
  [452, 314, 30],
] as const;

function tree([x, y, height]: (typeof TREES)[number]): string {
  const [half, tier] = [height * 0.32, height / 2];
  return `M${x} ${y - height}l${half * 0.7} ${tier}h${-half * 0.3}L${x + half} ${y}H${x - half}l${half * 0.6} ${-tier}h${-half * 0.3}z`;
}

function through(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join(" ")}`;
}

/** A round line cap draws each of them as a dot. */
function dots(points: Point[]): string {
  return points.map(({ x, y }) => `M${x} ${y}h0`).join("");
}

/** The land, and the trail as far as it has been climbed. */
export function Mountain({ ledges, height }: { ledges: Point[]; height: number }): VNode {
  const behind = ledges.slice(0, height + 1);
  return (
    <svg class="mountain" viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`} aria-hidden="true">
      <clipPath id="mountain-outline">
        <path d={OUTLINE} />
      </clipPath>
      <path
        class="far"
        d="M-500 330V230l70-40 60 36 80-70 70 60 60-34 50 30 70-62 40 36 34-22 90 70h170l62-74 26 22 42-52 66 76 50-30 70 56 80-72 90 70 60-30 60 40v90z"
      />
      <path
        class="near"
        d="M-500 330v-56l110-32 90 34 100-46 90 40 90-38 80 40h270l90-46 90 44 90-30 110 40 90-36 100 30v56z"
      />
      <path
        class="cloud"
        d="M62 150a9 9 0 0 1 5-17 14 14 0 0 1 26-5 11 11 0 0 1 17 6h30v16zM250 118v-12h32a12 12 0 0 1 23-3 8 8 0 1 1 5 15zM-130 140a8 8 0 0 1 3-15 13 13 0 0 1 25-2 9 9 0 1 1 4 17zM490 126a8 8 0 0 1 3-15 13 13 0 0 1 25-2 9 9 0 1 1 4 17z"
      />
      <g clip-path="url(#mountain-outline)">
        <path class="rock" d={OUTLINE} />
        <path class="snow" d="M120 50h160v84l-20-4-12 18-18-16-16 24-18-22-18 16-12-16-22 14-24-2z" />
        <path class="forest" d="M-60 330V226l130-12 34 12 36-10 38 16 40-14 38 8 40-14 170 10v108z" />
        <path class="shade" d="m204 50-4 34 14 28-8 34 26 44-8 36 34 46-4 58h220V50z" />
      </g>
      <path class="meadow" d="M-500 340v-36q150-26 300-4t250-12q110-14 200 4t230 2 420 6v40z" />
      <path class="trees" d={TREES.map(tree).join("")} />
      <path class="tent" d="m28 312 15-22 15 22h-10l-5-11-5 11z" />
      <path class="trail" d={through(ledges.slice(height))} />
      <path class="trail behind" d={through(behind)} />
      <path class="rims" d={dots(ledges.slice(0, -1))} />
      <path class="ledges" d={dots(ledges.slice(0, -1))} />
      <path class="ledges behind" d={dots(behind.slice(0, ledges.length - 1))} />
      <path class="pole" d="M212 59V20" />
      <path class="flag" d="M213 20h24l-6 7 6 7h-24z" />
    </svg>
  );
}

/** A letter tile in a bobble hat. */
export function Climber({ mood }: { mood: "climbing" | "cheering" | "stopped" }): VNode {
  const face = {
    climbing: "M9 19v1m6-1v1m-5 3q2 1.6 4 0",
    cheering: "m7.5 20 1.5-1.5 1.5 1.5m3 0 1.5-1.5 1.5 1.5M9.5 22.5q2.5 3.5 5 0zM3 19l-3.5-6M21 19l3.5-6",
    stopped: "M7.5 20h3m3 0h3M10.5 24h3",
  }[mood];
  return (
    <svg viewBox="0 0 24 32" aria-hidden="true">
      <path class="limbs" d="M8.5 27v4H7m8.5-4v4H17" />
      <rect class="body" x="3" y="11" width="18" height="17" rx="4" />
      <path class="hat" d="M3 14.5C3 3 21 3 21 14.5zM12 6a2.5 2.5 0 1 1 .01 0" />
      <path class="limbs" d={face} />
    </svg>
  );
}
