import type { ComponentChildren, VNode } from "preact";
import { Link } from "../ui/link.tsx";

const PLAY = (
  <Link class="button primary" href="/">
    Play a game
  </Link>
);

/** A screen with no board, which says why and offers a way on. */
export function Message({
  title,
  children,
  action = PLAY,
}: {
  title: string;
  children: ComponentChildren;
  action?: VNode;
}): VNode {
  return (
    <main class="message">
      <img src="/icon.svg" alt="" width="88" height="88" />
      <h1>{title}</h1>
      <p role="status">{children}</p>
      {action}
    </main>
  );
}

export function LoadFailed(): VNode {
  return (
    <Message title="Not downloaded yet" action={<Reload />}>
      This part needs the network once. After that it works offline.
    </Message>
  );
}

export function Reload(): VNode {
  return (
    <button type="button" class="button primary" onClick={() => location.reload()}>
      Try again
    </button>
  );
}
