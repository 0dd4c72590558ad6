// "Play again" moves everyone to a new lobby, so the lobby offers the last game's standings.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addressOf, type RaceSnapshot, roundId } from "../../../shared/people/race.ts";
import { api } from "../../session/network.ts";
import { race as text } from "../../text/messages.ts";
import { Page } from "../../ui/page.tsx";
import { failureOf, useRequest } from "../../widgets/request.tsx";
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
  const { run, error } = useRequest();
  // The standings are fetched again when a player leaves or is removed, since that erases their name from them.
  useEffect(() => {
    const { base, index } = addressOf(race.id);
    run(async () => {
      const reply = await api("getRace", { id: roundId({ base, index: index - 1 }) });
      if (reply.kind === "ok") setLast(reply.body);
      return failureOf(reply);
    });
  }, [race.id, race.players.length]);
  return (
    <Page title={text.lastStandings}>
      {error}
      {last && <RoundReport round={round} race={last} />}
      <div class="in-reach buttons">
        <button type="button" class="button primary" onClick={onDone}>
          {text.backToLobby}
        </button>
      </div>
    </Page>
  );
}
