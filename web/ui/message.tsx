import type { ComponentChildren, VNode } from "preact";
import { shell as text } from "../text/messages.ts";
import { LiveText } from "./live-text.tsx";

interface MessageProps {
  title: string;
  children: string;
  actions?: ComponentChildren;
}

/** A screen with no board, which says why and offers a way on. */
export function Message({ title, children, actions }: MessageProps): VNode {
  return (
    <main class="message">
      <img src="/icon.svg" alt="" width="88" height="88" />
      <h1>
        <LiveText>{title}</LiveText>
      </h1>
      <p role="status">
        <LiveText>{children}</LiveText>
      </p>
      {actions ?? (
        <a class="button primary" href="/">
          {text.playAGame}
        </a>
      )}
    </main>
  );
}
