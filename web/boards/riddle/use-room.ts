import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Keeps the list's height in its `--room` property. A container query would give the same, but the browser then
 * styles and lays out every slot several times over for any change on the page.
 */
export function useRoom(): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const measure = (): void => element.style.setProperty("--room", `${element.offsetHeight}px`);
    // At once, so that the effects after this one see the slots at their size.
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element, { box: "border-box" });
    return () => observer.disconnect();
  }, []);
  return list;
}
