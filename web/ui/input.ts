import { useLayoutEffect } from "preact/hooks";
import { useHandler } from "./memo.tsx";

/**
 * Handlers for a button that may be tapped fast. A browser makes no click of a tap that overlaps another
 * finger's, so a touch counts when it lifts over the button, and its click is cancelled.
 */
export function press(action: () => void): { onClick(): void; onTouchEnd(event: TouchEvent): void } {
  return {
    onClick: action,
    onTouchEnd(event) {
      const button = event.currentTarget as Element;
      // Fingers that lift together are all listed, whatever they were on.
      const touch = [...event.changedTouches].find(({ target }) => button.contains(target as Node));
      // One that cannot be cancelled ended a scroll.
      if (!touch || !event.cancelable) return;
      event.preventDefault();
      if (distanceTo(button.getBoundingClientRect(), touch.clientX, touch.clientY) < 12) action();
    },
  };
}

export function distanceTo({ left, right, top, bottom }: DOMRect, x: number, y: number): number {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** Gives `onKey` each key pressed for the board. It returns whether it used the key. */
export function useTyping(onKey: (key: string) => boolean): void {
  const handle = useHandler(onKey);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      // A held Enter would click the focused key again and again.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (event.repeat || event.isComposing || isShortcut(event)) return;
      if (document.querySelector("dialog[open], input:focus, textarea:focus, select:focus")) return;
      if (handle(event.key)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

function isShortcut(event: KeyboardEvent): boolean {
  if (event.metaKey) return true;
  if (event.getModifierState("AltGraph")) return false;
  // AltGr may arrive as Ctrl with Alt, and a Mac's Option as Alt. Either types a letter beyond ASCII.
  return event.altKey ? !/[^ -~]/.test(event.key) : event.ctrlKey;
}
