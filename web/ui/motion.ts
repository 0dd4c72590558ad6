const SPRING = "cubic-bezier(.3, 1.35, .5, 1)";

// Only `translate` and `rotate` are animated: any other property would keep the main thread busy each frame.
function mayMove(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function offset(element: Element, from: DOMRect): string {
  const to = element.getBoundingClientRect();
  return `${from.x + from.width / 2 - to.x - to.width / 2}px ${from.y + from.height / 2 - to.y - to.height / 2}px`;
}

/** Shows an element, which is already in place, arriving from somewhere else. */
export function flyIn(element: Element | null | undefined, from: DOMRect | undefined, duration = 200): void {
  if (!element || !from || !mayMove()) return;
  element.animate({ translate: [offset(element, from), "0 0"] }, { duration, easing: "ease-out" });
}

/** Shows an element being turned away from a place, and springing home. */
export function bounceBack(element: Element | null | undefined, from: DOMRect | undefined): void {
  if (!element || !from || !mayMove()) return;
  const translate = offset(element, from);
  element.animate(
    [
      { translate, rotate: "-10deg" },
      { translate, rotate: "10deg", offset: 0.12 },
      { translate, rotate: "-6deg", offset: 0.24, easing: SPRING },
      { translate: "0 0", rotate: "0deg" },
    ],
    420,
  );
}
