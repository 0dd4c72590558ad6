// Where things are on the mountain's picture.

export const PICTURE = { width: 400, height: 320 };

export interface Point {
  x: number;
  y: number;
}

const SUMMIT: Point = { x: 199, y: 58 };
const FOOT_Y = 300;
/** How far the trail swings from the middle at the mountain's foot. */
const SWING = 128;
/** It takes at least so many steps to cross the mountain's face, and more if it would be crossed too often. */
const STEPS_ACROSS = 3;
const MAX_CROSSINGS = 7;

/** The ledges of a climb of so many steps, from the foot to the summit. The trail narrows with the mountain. */
export function ledgesOf(steps: number): Point[] {
  const across = Math.max(STEPS_ACROSS, Math.ceil(steps / MAX_CROSSINGS));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const below = 1 - step / steps;
    const side = 1 - 2 * Math.abs(((step / across) % 2) - 1);
    return {
      x: Math.round(SUMMIT.x + side * SWING * below),
      y: Math.round(SUMMIT.y + (FOOT_Y - SUMMIT.y) * below),
    };
  });
}
