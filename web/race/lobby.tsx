import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../shared/race.ts";
import { rulesOf } from "../../shared/registry.ts";
import { go } from "../app/navigation.ts";
import { api } from "../app/network.ts";
import { SelectableText, ShareButton } from "../sharing/share.tsx";
import { IconButton } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { NameForm, PAUSED, useRequest } from "./controls.tsx";
import { QrCode } from "./qr-code.tsx";
import type { RaceProps } from "./race-screen.tsx";
import { failureOf, join, keepSeat } from "./seats.ts";

/** Before the start: who is here, and how to bring others. */
export function Lobby({ live, race, me, token }: RaceProps): VNode {
  const { id, players, host } = race;
  const { run, error } = useRequest();
  const [copyByHand, setCopyByHand] = useState(false);
  const url = `${location.origin}/races/${id}`;
  const isHost = me?.seat === host;
  const hostName = players.find(({ seat }) => seat === host)?.name;

  const ask = async (method: string, path: string): Promise<string | undefined> => {
    const reply = await api(method, `/races/${id}${path}`, undefined, token);
    await live.look();
    return failureOf(reply);
  };
  const start = async (): Promise<string | undefined> =>
    players.length < MIN_PLAYERS ? "A race takes two players. Share the link first." : ask("POST", "/start");
  const leave = async (): Promise<string | undefined> => {
    const failure = await ask("DELETE", `/players/${me?.seat}`);
    if (failure) return failure;
    keepSeat(id, undefined);
    go("/", { replace: true });
    return undefined;
  };

  return (
    <Page title={`${rulesOf(race.game).title} race`}>
      {live.connection.value === "away" && <p role="alert">{PAUSED}</p>}
      {me ? (
        <div class="invitation">
          <QrCode text={url} />
          <div class="stack">
            <p>Friends scan this, or open the link.</p>
            <ShareButton label="Share link" text={url} onFailed={() => setCopyByHand(true)} />
          </div>
        </div>
      ) : players.length < MAX_PLAYERS ? (
        <NameForm submit="Join the race" onName={(name) => join(id, name, () => live.look())} />
      ) : (
        <p>This race is full. You can stay and watch.</p>
      )}
      {copyByHand && <SelectableText label="Copy the link by hand" text={url} />}
      <h2>
        Players, {players.length} of {MAX_PLAYERS}
      </h2>
      <ul class="players" aria-live="polite">
        {players.map(({ seat, name }) => (
          <li key={seat}>
            <bdi>{name}</bdi>
            <small>{[seat === me?.seat && "you", seat === host && "host"].filter(Boolean).join(", ")}</small>
            {isHost && seat !== host && (
              <IconButton
                icon="close"
                label={`Remove ${name}`}
                onClick={() => run(() => ask("DELETE", `/players/${seat}`))}
              />
            )}
          </li>
        ))}
      </ul>
      {me && !isHost && (
        <p role="status">
          Waiting for <bdi>{hostName}</bdi> to start.
        </p>
      )}
      {error}
      {me && (
        <div class="buttons">
          <button type="button" class="button" onClick={() => run(leave)}>
            Leave
          </button>
          {isHost && (
            <button type="button" class="button primary" onClick={() => run(start)}>
              Start the race
            </button>
          )}
        </div>
      )}
    </Page>
  );
}
