import "./play.css";
import { signal, useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Table } from "../boards/contract.ts";
import { shell } from "../text/messages.ts";
import { Icon } from "../ui/icon.tsx";
import { keepUnfocused } from "../ui/input.ts";
import { LiveText } from "../ui/live-text.tsx";
import { useTitle } from "../ui/title.ts";
import { Actions } from "./actions.tsx";
import { Commentary } from "./commentary.tsx";

interface PlayProps extends Table {
  /** The line over the board: what this game is, and where it is kept. */
  heading: ComponentChildren;
  /** Stands in for the last move's note, as when the server is away. */
  alert?: string | undefined;
  /** Stands in for the hints and the other actions of a solo game. */
  actions?: VNode;
  /** Takes the place of the keys or the tray. */
  cover?: VNode | undefined;
  /** Takes the place of the actions and the keys once the game is over. */
  children?: ComponentChildren;
}

/** A session may stay open with no board on screen, as while a race shows its standings. */
export const isBoardShown = signal(false);

/** The screen around any game's board. */
export function Play({ session, board, heading, alert, actions, cover, children }: PlayProps): VNode {
  const { game } = session.game.peek();
  // Each part follows the game by itself, so that a move does not draw the frame again.
  const status = useComputed(() => session.game.value.status).value;
  useTitle(shell.games[game]);
  useLayoutEffect(() => {
    isBoardShown.value = true;
    return () => {
      isBoardShown.value = false;
    };
  }, []);
  return (
    <main class="play" data-game={game} data-covered={cover && true} onMouseDown={keepUnfocused}>
      <h1 class="spoken">{shell.games[game]}</h1>
      <div class="heading">{heading}</div>
      <Board session={session} board={board} />
      <Commentary session={session} board={board} alert={alert} />
      {status === "playing" ? (actions ?? <Actions session={session} board={board} />) : children}
      {cover}
    </main>
  );
}

function Board({ session: { game, hand, play, say }, board }: Table): VNode {
  return <board.Board game={game.value} hand={hand.value} play={play} say={say} />;
}

/** Where the game on screen is, at the end of its heading. */
export function Indicator({ icon, children }: { icon: string; children: string }): VNode {
  return (
    <span class="indicator">
      <Icon path={icon} />
      <LiveText>{children}</LiveText>
    </span>
  );
}
