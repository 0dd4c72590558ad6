import { effect, signal, untracked } from "@preact/signals";
import { loadBoard } from "../../boards/load.ts";
import { isHidden } from "../../browser/wake.ts";
import { openListClimb } from "../../features/climb/list-climb.ts";
import { ListClimbScreen } from "../../features/climb/list-climb-screen.tsx";
import { watchGroup } from "../../features/groups/watch.ts";
import { followClass } from "../../features/runs/follow-class.ts";
import { prepareQuickFive, QUICK_FIVE } from "../../features/runs/quick-five.ts";
import { RunScreen } from "../../features/runs/run-screen.tsx";
import { RunVisit } from "../../features/runs/visit.ts";
import { settle } from "../../navigation/navigation.ts";
import { sync } from "../../session/network.ts";
import { runPath } from "../../session/runs.ts";
import { database } from "../../storage/device.ts";
import type { Run } from "../../storage/records.ts";
import { climbIdOf, gameIn, homeworkOf } from "../../storage/runs.ts";
import { awayIfUnreadable } from "../../sync/sender.ts";
import { runs as text } from "../../text/messages.ts";
import { Message } from "../../ui/message.tsx";
import type { MakeScreen, PathParts } from "../screen.ts";

async function climbScreen(run: Run): Promise<MakeScreen> {
  const [board, record] = await Promise.all([
    loadBoard("climb"),
    database.read((transaction) => transaction.get("games", climbIdOf(run))),
  ]);
  return () => {
    const climb = openListClimb(run, board, record);
    return {
      view: <ListClimbScreen {...climb} />,
      table: signal(climb.table),
      keepsAddress: true,
      close: climb.close,
    };
  };
}

/** Keeps a pupil's run as their class has it. Gives the function that stops that. */
function followPupil(visit: RunVisit, id: string): () => void {
  const { key, listId } = homeworkOf(visit.run.peek());
  const read = (): void => void sync.lookAtList(id, key, listId).catch(awayIfUnreadable);
  // A whole school must not poll where sockets are blocked. The reply to each result brings the list instead.
  const watch = (): (() => void) | undefined =>
    isHidden.value
      ? undefined
      : untracked(() => watchGroup({ id, wantsResults: false, read, isAway: () => true }));
  const stops = [followClass(visit), effect(watch)];
  return () => {
    for (const stop of stops) stop();
  };
}

/** `/run/{id}` is this device's way through a list. Throws `Unreadable`. */
export async function runRoute({ id = "" }: PathParts): Promise<MakeScreen> {
  const found = await RunVisit.read(id);
  if (!found) return () => ({ view: <Message title={text.notHere}>{text.notHereLine}</Message> });
  const { run, records } = found;
  if (run.way === "climb") return climbScreen(run);
  // A word that is too long for Jumble is an In And Out.
  const [usual, inAndOut] = await Promise.all([loadBoard(gameIn(run)), loadBoard("in-and-out")]);
  return () => {
    settle(runPath(id));
    const visit = new RunVisit(run, (game) => (game === "in-and-out" ? inAndOut : usual), records);
    const stopFollowing = run.pupil && followPupil(visit, run.pupil.group);
    return {
      view: <RunScreen visit={visit} />,
      table: visit.table,
      keepsAddress: true,
      close() {
        stopFollowing?.();
        visit.close();
      },
    };
  };
}

/** `/quick-five` deals, and becomes that run's address, so that a reload keeps its result. */
export async function quickFiveRoute(): Promise<MakeScreen> {
  await prepareQuickFive();
  return runRoute({ id: QUICK_FIVE });
}
