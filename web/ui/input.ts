import { useLayoutEffect } from "preact/hooks";
import { useHandler } from "./memo.ts";

interface Pressable {
  "data-repeats": true;
  onClick(): void;
  onTouchEnd(event: TouchEvent): void;
}

/**
 * Handlers for a button that may be tapped fast. A browser makes no click of a tap that overlaps another
 * finger's, so a touch counts when it lifts over the button, and its click is cancelled.
 */
export function press(action: () => void): Pressable {
  return {
    "data-repeats": true,
    onClick: action,
    onTouchEnd(event) {
      const button = event.currentTarget as Element;
      // Fingers that lift together are all listed, whatever they were on.
      const touch = [...event.changedTouches].find(({ target }) => button.contains(target as Node));
      // An event that cannot be cancelled is the end of a scroll, not a tap.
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
      if (handle(keyOf(event))) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** With a layout of another script, or an input method, it is the Latin letter at that place on the keyboard. */
function keyOf({ key, code }: KeyboardEvent): string {
  const isForeign = /^(?!\p{sc=Latn})[\p{L}\p{M}]+$|^Process$/u.test(key);
  return (isForeign && /^Key(.)$/.exec(code)?.[1]?.toLowerCase()) || key;
}

/** Leaves the focus off whatever a pointer presses, or Enter and Space would press it again later. */
export function keepUnfocused(event: MouseEvent): void {
  if (!(event.target as Element).closest("button")) return;
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

/** Whether Enter would press something. */
export function isControlFocused(): boolean {
  return !!document.activeElement?.matches("button, a");
}

/** Typing moves the focus from a control to the keys or the tray, so that Enter and Space then press nothing. */
export function leaveControl(): void {
  const pocket = document.querySelector<HTMLElement>(".pocket:not(.lock)");
  if (!pocket || !isControlFocused()) return;
  (document.activeElement as HTMLElement).blur();
  pocket.tabIndex = -1;
  pocket.focus({ preventScroll: true });
}

function isShortcut(event: KeyboardEvent): boolean {
  if (event.metaKey) return true;
  if (event.getModifierState("AltGraph")) return false;
  // AltGr may arrive as Ctrl with Alt, and a Mac's Option as Alt. Either types a letter beyond ASCII.
  return event.altKey ? !/[^ -~]/.test(event.key) : event.ctrlKey;
}
