// On a slow phone, drawing all that follows from a move takes several frames. So its verdict is sketched straight
// onto the page, and Preact draws the rest once that has been painted, or before the next input if that is sooner.
import { options } from "preact";

const erasers: (() => void)[] = [];
let waiting: (() => void) | undefined;

options.debounceRendering = (draw) => {
  waiting = draw;
  queueMicrotask(() => erasers.length > 0 || drawNow());
};

/** Erases the sketches, since Preact must find the page as it left it, and draws whatever has waited. */
export function drawNow(): void {
  for (const erase of erasers.splice(0).reverse()) erase();
  const draw = waiting;
  waiting = undefined;
  draw?.();
}

for (const input of ["keydown", "pointerdown", "touchend", "click"]) addEventListener(input, drawNow, true);

/** Sets a property until the next drawing. A change that needs no layout, or only a tile's, is what makes it quick. */
export function sketch<Target extends object, Name extends keyof Target>(
  target: Target | null | undefined,
  name: Name,
  value: Target[Name],
): void {
  if (!target || target[name] === value) return;
  const before = target[name];
  target[name] = value;
  const count = erasers.push(() => {
    target[name] = before;
  });
  if (count === 1) requestAnimationFrame(() => setTimeout(drawNow));
}

/** Turns an empty place into a tile. */
export function sketchLetter(place: Element | null | undefined, letter: string): void {
  sketch(place, "className", "tile");
  sketch(place?.firstChild, "nodeValue", letter);
}
