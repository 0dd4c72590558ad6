const SPRING = "cubic-bezier(.3, 1.35, .5, 1)";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Where something sets out from, and where it comes to rest. Measured before the page changes, it costs no layout. */
export interface Flight {
  from: DOMRect | undefined;
  to: DOMRect | undefined;
}

// Only `translate` and `rotate` are animated: any other property would keep the main thread busy each frame.
function startOf({ from, to }: Flight): string | undefined {
  if (!from || !to || reducedMotion.matches) return undefined;
  return `${from.x + from.width / 2 - to.x - to.width / 2}px ${from.y + from.height / 2 - to.y - to.height / 2}px`;
}

/** Shows an element, which is already in place, arriving from somewhere else. */
export function flyIn(element: Element | null | undefined, flight: Flight, duration = 200): void {
  const start = startOf(flight);
  if (start) element?.animate({ translate: [start, "0 0"] }, { duration, easing: "ease-out" });
}

/** Shows an element being turned away from a place, and springing home. */
export function bounceBack(element: Element | null | undefined, flight: Flight): void {
  const translate = startOf(flight);
  if (!translate) return;
  element?.animate(
    [
      { translate, rotate: "-10deg" },
      { translate, rotate: "10deg", offset: 0.12 },
      { translate, rotate: "-6deg", offset: 0.24, easing: SPRING },
      { translate: "0 0", rotate: "0deg" },
    ],
    420,
  );
}
