import type { VNode } from "preact";
import { everyoneIn } from "../../../shared/people/race.ts";
import { shell, race as text } from "../../text/messages.ts";
import { Page } from "../../ui/page.tsx";
import { NameForm } from "../../widgets/name-form.tsx";
import { Offline, Removed } from "./controls.tsx";
import { ClosedDoor } from "./host-controls.tsx";
import { join } from "./joining.ts";
import { Plan, RaceInvitation, Roll, racePath } from "./lobby.tsx";
import { hasScores } from "./places.ts";
import type { RoundVisit } from "./round-visit.ts";
import { isFinal, isJoinable } from "./stage.ts";
import { LeaveParty, Rematch, RoundReport } from "./standings.tsx";
import type { RaceView } from "./view.ts";

function titleOf({ race }: RaceView): string {
  if (race.status === "waiting") return text.lobby(shell.games[race.game]);
  if (!isFinal(race)) return text.isOn;
  return hasScores(race) ? text.isOver : text.nobodySolved;
}

/**
 * The screen for someone who is not playing this round. It serves every stage, so a half-typed name survives
 * the start.
 */
export function Onlooker(props: RaceView & { hasBegun: boolean; sequel: RoundVisit | undefined }): VNode {
  const { round, race, hasBegun, sequel } = props;
  const view = { round, race };
  const isLate = round.isIn.value;
  const hasRoom = everyoneIn(race).length < race.seats;
  const mayJoin = isJoinable(race, hasBegun) && hasRoom;
  const line = isLate ? text.joinsNext : mayJoin ? undefined : hasRoom ? text.mayJoinNext : text.full;
  return (
    <Page title={titleOf(view)}>
      <Removed round={round} />
      <Offline live={round.live} />
      {race.closed && !isLate ? (
        <ClosedDoor {...view} />
      ) : line ? (
        !(isFinal(race) && sequel) && (
          <p role="status" key={line}>
            {line}
          </p>
        )
      ) : (
        <NameForm submit={text.join} onName={(name) => join(round.id, name, () => round.live.look())} />
      )}
      {race.status === "waiting" ? (
        <>
          <Plan {...view} />
          <Roll {...view} />
          {!race.closed && <RaceInvitation {...view} />}
        </>
      ) : (
        <RoundReport {...view} />
      )}
      {isLate ? (
        <div class="in-reach">
          <LeaveParty {...view} />
        </div>
      ) : (
        <a class="button" href={`${racePath(race)}#screen`}>
          {text.useAsScreen}
        </a>
      )}
      {isFinal(race) && sequel && (
        <div class="in-reach buttons">
          <Rematch {...view} sequel={sequel} />
        </div>
      )}
    </Page>
  );
}
