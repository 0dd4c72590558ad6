import { type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Table } from "../../boards/contract.ts";
import { loadBoard } from "../../boards/load.ts";
import { onWake } from "../../browser/wake.ts";
import { findLinkedGame } from "../../features/sharing/open-link.ts";
import { SealedScreen } from "../../features/solo/sealed-screen.tsx";
import { showGame } from "../../navigation/navigation.ts";
import { connection } from "../../session/network.ts";
import { keepSealed } from "../../session/refereed-games.ts";
import { SealedSession } from "../../session/sealed-session.ts";
import { type Away, Retry } from "../../sync/retry.ts";
import { sealed, sharing as text, together } from "../../text/messages.ts";
import { explain } from "../../text/reasons.ts";
import { Message } from "../../ui/message.tsx";
import { withOutage } from "../../widgets/outage.ts";
import { Ending } from "../ending.tsx";
import type { MakeScreen, RouteRequest, Screen } from "../screen.ts";
import { failureScreen } from "./failure.tsx";

function Latest({ of }: { of: ReadonlySignal<VNode> }): VNode {
  return of.value;
}

/** A game that this device only watched is someone else's. */
function keepWhenPlayedOut(session: SealedSession): () => void {
  return session.game.subscribe((game) => session.isPlayed && void keepSealed(game));
}

function linkedScreen(id: string, fragment: string): Screen {
  const view = signal(<Message title={text.opening}>{together.oneMoment}</Message>);
  const table = signal<Table<SealedSession> | undefined>(undefined);
  let isClosed = false;
  let stopKeeping = (): void => {};

  const open = async (): Promise<Away | undefined> => {
    const found = await findLinkedGame(id, fragment);
    if ("retryAfterMs" in found) {
      view.value = <Message title={text.away}>{withOutage(text.opensByItself, "getGame")}</Message>;
      return found;
    }
    retry.stop();
    if (!found.ok) {
      const title = found.reason.code === "game-not-found" ? sealed.expired : text.damaged;
      view.value = <Message title={title}>{explain(found.reason)}</Message>;
    } else if ("sealed" in found) {
      const board = await loadBoard(found.sealed.game.game);
      if (isClosed) return undefined;
      const session = new SealedSession(connection, board.controls, { kind: "games", id }, found.sealed);
      if (found.wasUnreadable) session.say(sealed.unreadable);
      stopKeeping = keepWhenPlayedOut(session);
      table.value = { session, board };
      view.value = (
        <SealedScreen session={session} board={board}>
          <Ending />
        </SealedScreen>
      );
    } else if (!isClosed) showGame(found.record, true);
    return undefined;
  };
  const retry = new Retry(() =>
    open().catch((error): undefined => {
      view.value = failureScreen(error)().view;
    }),
  );
  const stopWaking = onWake(retry.now);
  retry.now();

  return {
    view: <Latest of={view} />,
    table,
    close() {
      isClosed = true;
      retry.stop();
      stopWaking();
      stopKeeping();
      table.peek()?.session.close();
    },
  };
}

/** `/games/{id}`. A sealed game is played here, and an open one moves on to its own address. */
export function linkedRoute({ id = "", fragment }: RouteRequest): MakeScreen {
  return () => linkedScreen(id, fragment);
}
