import "./big-screen.css";
import type { ComponentChildren, VNode } from "preact";
import { everyoneIn, type RaceSnapshot } from "../../../shared/people/race.ts";
import { shell, race as text, together } from "../../text/messages.ts";
import { IconButton } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { useTitle } from "../../ui/title.ts";
import { ShareButton } from "../../widgets/share.tsx";
import { Offline, Removed } from "./controls.tsx";
import { ClosedDoor, EndRound, Start } from "./host-controls.tsx";
import { LastGameButton } from "./last-game.tsx";
import { Awaiting, joinAddress, Plan, racePath } from "./lobby.tsx";
import { medallists } from "./places.ts";
import { Arrivals, Podium, Table, TieRule } from "./players.tsx";
import { CountdownTile, RoundWord, TimeLeft } from "./progress.tsx";
import type { RoundVisit } from "./round-visit.ts";
import { isFinal, isJoinable } from "./stage.ts";
import { Rematch } from "./standings.tsx";
import type { PanelProps } from "./use-panel.ts";
import type { RaceView } from "./view.ts";

interface BigScreenProps extends RaceView, PanelProps {
  countdown: number;
  sequel: RoundVisit | undefined;
}

function titleOf(race: RaceSnapshot): string {
  const { status, round, rounds, game } = race;
  if (isFinal(race))
    return rounds > 1 || medallists(race).length > 0 ? text.finalStandings : text.nobodySolved;
  return status === "waiting" || rounds === 1 ? text.lobby(shell.games[game]) : text.round(round, rounds);
}

function toggleFullScreen(): void {
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {});
}

/**
 * The race as shown on a TV or a projector. It draws only the snapshot, which never holds the letters of a
 * round in play.
 */
export function BigScreen({ countdown, sequel, onPanel, ...view }: BigScreenProps): VNode {
  const { round, race } = view;
  const { status, puzzle, players, latecomers = [] } = race;
  const title = titleOf(race);
  const stage = isFinal(race) ? "final" : status === "playing" && countdown > 0 ? "countdown" : status;
  const onPodium = stage === "final" ? medallists(race).length : 0;
  const rows = everyoneIn(race).length - onPodium;
  useTitle(title);
  return (
    <main class="big-screen" data-stage={stage}>
      <div class="big-top">
        <h1 aria-live="polite">
          <LiveText>{title}</LiveText>
        </h1>
        {stage === "waiting" ? (
          <Plan {...view} onChange={() => onPanel("settings")} />
        ) : (
          stage !== "countdown" && <TimeLeft {...view} />
        )}
      </div>
      {stage === "waiting" && (
        <>
          <Doorway {...view} />
          <h2>
            <LiveText>{text.players(players.length, race.seats)}</LiveText>
          </h2>
          <LastGameButton race={race} onPanel={onPanel} />
          <Crowd count={players.length} perColumn={14} atLeast={7}>
            <Arrivals {...view} />
          </Crowd>
        </>
      )}
      {stage === "countdown" && (
        <div class="big-countdown">
          <h2>{text.getReady}</h2>
          <CountdownTile seconds={countdown} />
        </div>
      )}
      {puzzle && <RoundWord puzzle={puzzle} />}
      {onPodium > 0 && <Podium race={race} />}
      {stage !== "waiting" && stage !== "countdown" && rows > 0 && (
        <Crowd
          count={rows}
          perColumn={stage === "final" ? 19 : rows > 24 ? 10 : 8}
          atLeast={onPodium > 0 ? 7 : 3}
          isNarrow={onPodium > 0}
        >
          <Table key={stage} {...view} from={onPodium} />
        </Crowd>
      )}
      <div class="big-bottom">
        {stage !== "waiting" && isJoinable(race, stage !== "countdown") && <Doorway {...view} />}
        <div class="big-news">
          <Removed round={round} />
          <Offline live={round.live} />
          <TieRule race={race} />
          {stage === "waiting" && <Awaiting {...view} />}
          <LiveText>{latecomers.length > 0 ? text.latecomers(latecomers.length) : undefined}</LiveText>
        </div>
        <div class="buttons">
          {document.fullscreenEnabled && (
            <IconButton icon={icons.expand} label={text.fullScreen} onClick={toggleFullScreen} />
          )}
          <a class="button" href={round.isIn.value ? "/" : racePath(race)}>
            {text.exitScreen}
          </a>
          {stage === "waiting" && (
            <ShareButton label={together.shareLink} content={() => location.origin + racePath(race)} />
          )}
          {stage === "waiting" && round.isHost.value && <Start {...view} />}
          {stage === "playing" && <EndRound {...view} />}
          {stage === "final" && <Rematch {...view} sequel={sequel} />}
        </div>
      </div>
    </main>
  );
}

function Doorway({ round, race }: RaceView): VNode {
  if (race.closed) return <ClosedDoor round={round} race={race} />;
  return (
    <div class="doorway">
      <QrCode url={location.origin + racePath(race)} />
      <div>
        <p>{race.roomCode ? text.scanOrGoTo(joinAddress()) : text.invite}</p>
        <b class="code" translate={false}>
          {race.roomCode}
        </b>
      </div>
    </div>
  );
}

interface CrowdProps {
  count: number;
  perColumn: number;
  /** Rows are sized as if there were at least this many, so that a few players do not get huge rows. */
  atLeast: number;
  /** Set when it shares the width with the podium. */
  isNarrow?: boolean;
  children: ComponentChildren;
}

/** Lays a list out in columns that fill the room it has, whether it holds 2 or 40. */
function Crowd({ count, perColumn, atLeast, isNarrow, children }: CrowdProps): VNode {
  const columns = Math.max(1, Math.ceil(count / perColumn));
  const rows = Math.max(1, Math.ceil(count / columns));
  return (
    <div
      class="crowd"
      data-dense={columns > (isNarrow ? 1 : 2) || undefined}
      style={{ "--columns": columns, "--rows": rows, "--shares": Math.max(atLeast, rows) }}
    >
      {children}
    </div>
  );
}
