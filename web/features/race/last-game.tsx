// "Play again" moves everyone to a new lobby, so the lobby offers the last game's standings.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addressOf, type RaceSnapshot, roundId } from "../../../shared/people/race.ts";
import { api } from "../../session/network.ts";
import { race as text } from "../../text/messages.ts";
import { Page } from "../../ui/page.tsx";
import { failureOf, RequestError } from "../../widgets/request.tsx";
import { RoundReport } from "./standings.tsx";
import type { PanelProps } from "./use-panel.ts";
import type { RaceView } from "./view.ts";

export function LastGameButton({ race, onPanel }: { race: RaceSnapshot } & PanelProps): VNode | null {
  if (addressOf(race.id).index === 1) return null;
  return (
    <button type="button" class="button" onClick={() => onPanel("last-game")}>
      {text.lastStandings}
    </button>
  );
}

/** `race` is the lobby that followed that game. */
export function LastGame({ round, race, onDone }: RaceView & { onDone(): void }): VNode {
  const [last, setLast] = useState<RaceSnapshot>();
  const [failure, setFailure] = useState<string>();
  // The standings are fetched again when a player leaves or is removed, since that erases their name from them.
  useEffect(() => {
    const { base, index } = addressOf(race.id);
    let isLatest = true;
    void api("getRace", { id: roundId({ base, index: index - 1 }) }).then((reply) => {
      if (!isLatest) return;
      if (reply.kind === "ok") setLast(reply.body);
      setFailure(failureOf(reply));
    });
    return () => {
      isLatest = false;
    };
  }, [race.id, race.players.length]);
  return (
    <Page title={text.lastStandings}>
      <RequestError failure={failure} />
      {last && <RoundReport round={round} race={last} />}
      <div class="in-reach buttons">
        <button type="button" class="button primary" onClick={onDone}>
          {text.backToLobby}
        </button>
      </div>
    </Page>
  );
}
