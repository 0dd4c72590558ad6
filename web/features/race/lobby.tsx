import type { VNode } from "preact";
import { addressOf, type RaceSnapshot } from "../../../shared/people/race.ts";
import { withLanguage } from "../../play/caption.ts";
import { play, shell, race as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { Page } from "../../ui/page.tsx";
import { Invitation } from "../../widgets/invitation.tsx";
import { leave } from "./actions.ts";
import { Ask, Offline } from "./controls.tsx";
import { ClosedDoor, Start } from "./host-controls.tsx";
import { LastGameButton } from "./last-game.tsx";
import { Arrivals, RacerName } from "./players.tsx";
import type { PanelProps } from "./use-panel.ts";
import type { RaceView } from "./view.ts";

const JOIN_PATH = "/join";

/** A party keeps this address through all its rounds. */
export function racePath({ id }: RaceSnapshot): string {
  return `/races/${addressOf(id).base}`;
}

export function joinAddress(): VNode {
  return (
    <b translate={false}>
      {location.host}
      <wbr />
      {JOIN_PATH}
    </b>
  );
}

export function RaceInvitation({ round, race }: RaceView): VNode {
  const { roomCode } = race;
  if (race.closed) return <ClosedDoor round={round} race={race} />;
  return (
    <Invitation
      path={racePath(race)}
      code={roomCode}
      line={roomCode ? text.scanOrEnter(joinAddress()) : text.invite}
    />
  );
}

/** What will be played, and for a party's host the way to change it. */
export function Plan({ round, race, onChange }: RaceView & { onChange?(): void }): VNode {
  return (
    <p class="race-plan">
      <LiveText>{withLanguage(text.plan(race, play.levels[race.level]), race.language)}</LiveText>
      {race.party && round.isHost.value && (
        <button type="button" class="button" onClick={onChange}>
          {text.change}
        </button>
      )}
    </p>
  );
}

export function Roll({ round, race }: RaceView): VNode {
  return (
    <>
      <h2>
        <LiveText>{text.players(race.players.length, race.seats)}</LiveText>
      </h2>
      <Arrivals round={round} race={race} />
    </>
  );
}

/** Says who will start the race. The host sees it only when standing in for the race's creator. */
export function Awaiting({ round, race }: RaceView): VNode | null {
  const host = race.players.find(({ seat }) => seat === race.host);
  const isHost = round.isHost.value;
  if (isHost && !race.standIn) return null;
  const name = host && <RacerName player={host} race={race} />;
  return (
    <p role="status" key={`${isHost} ${race.host}`}>
      {isHost ? text.standingIn : name ? text.waitingFor(name) : text.waitingForHost}
    </p>
  );
}

/** A seated player's screen before the start: who is here, and how to bring others. */
export function Lobby({ onPanel, ...view }: RaceView & PanelProps): VNode {
  const { round, race } = view;
  const isHost = round.isHost.value;
  return (
    <Page title={text.lobby(shell.games[race.game])}>
      <Plan {...view} onChange={() => onPanel("settings")} />
      <Offline live={round.live} />
      <Awaiting {...view} />
      <RaceInvitation {...view} />
      <Roll {...view} />
      <LastGameButton race={race} onPanel={onPanel} />
      {isHost && <p class="fine">{text.forATv}</p>}
      <div class="in-reach buttons">
        <Ask label={text.leave} attempt={() => leave(round)} />
        {isHost && <Start {...view} />}
      </div>
    </Page>
  );
}
