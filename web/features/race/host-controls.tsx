// What a host can do, on a phone or on the big screen.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Entrant, MIN_PLAYERS } from "../../../shared/people/race.ts";
import { notice } from "../../session/notices.ts";
import { race as text, together } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { Page } from "../../ui/page.tsx";
import { Confirm } from "../../widgets/confirm.tsx";
import { endRound, remove, reopen, replan, start } from "./actions.ts";
import { Ask } from "./controls.tsx";
import { choiceIn, SettingsFields } from "./settings.tsx";
import type { RaceView } from "./view.ts";

export function Start({ round, race }: RaceView): VNode {
  const isReady = race.players.length >= MIN_PLAYERS;
  // The key resets the button, which clears the "needs two players" error once a second player has joined.
  return (
    <Ask
      key={isReady}
      isPrimary
      label={text.start}
      attempt={async () => (isReady ? start(round) : text.needsTwo)}
    />
  );
}

/** The host can end a round at any time, after confirming. Any player can once all who are still playing are away. */
export function EndRound({ round, race }: RaceView): VNode | null {
  const isDeserted = race.players.every(({ status, away }) => status !== "playing" || away);
  const attempt = (): Promise<string | undefined> => endRound(round);
  if (race.status !== "playing" || !round.isIn.value) return null;
  if (isDeserted) return <Ask key={race.id} isPrimary label={text.endWithoutThem} attempt={attempt} />;
  if (!round.isHost.value) return null;
  return (
    <Confirm
      key={race.id}
      label={text.end}
      question={text.endQuestion}
      answer={text.confirmEnd}
      attempt={attempt}
    />
  );
}

/** Takes the place of the invitation while nobody can join. */
export function ClosedDoor({ round }: RaceView): VNode {
  return (
    <div class="closed-door">
      <p role="status">{text.closed}</p>
      {round.isHost.value && <Ask label={text.reopen} attempt={() => reopen(round)} />}
    </div>
  );
}

/** The next row moves up under the finger, so the second tap of a double tap is not taken. */
const REMOVAL_PAUSE_MS = 600;
let removedAt = -Infinity;

/** Removes a player. It asks for confirmation once the race has begun, since the player would lose their points. */
export function Remove({ round, race, player }: RaceView & { player: Entrant }): VNode | null {
  const [isAsking, setAsking] = useState(false);
  if (!round.isHost.value || player.seat === round.seat.value) return null;
  const label = text.remove(player.name);
  const removeNow = async ({ timeStamp }: Event): Promise<void> => {
    if (timeStamp < removedAt + REMOVAL_PAUSE_MS) return;
    removedAt = timeStamp;
    notice.value = await remove(round, player.seat);
  };
  return (
    <button
      type="button"
      class={isAsking ? "removal danger unexpected" : "removal icon-button"}
      aria-label={isAsking ? undefined : label}
      onClick={isAsking || race.status === "waiting" ? removeNow : () => setAsking(true)}
      onBlur={() => setAsking(false)}
    >
      {isAsking ? text.confirmRemove : <Icon path={icons.close} />}
    </button>
  );
}

export function ChangeSettings({ round, race, onDone }: RaceView & { onDone(): void }): VNode {
  const [choice, setChoice] = useState(() => choiceIn(race));
  const save = async (): Promise<string | undefined> => (await replan(round, choice)) ?? void onDone();
  return (
    <Page title={text.settings}>
      <SettingsFields choice={choice} present={race} onChange={setChoice} />
      <div class="in-reach buttons">
        <button type="button" class="button" onClick={onDone}>
          {together.cancel}
        </button>
        <Ask isPrimary label={text.saveSettings} attempt={save} />
      </div>
    </Page>
  );
}
