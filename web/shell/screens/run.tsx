import { loadBoard } from "../../boards/load.ts";
import { prepareQuickFive, QUICK_FIVE } from "../../features/runs/quick-five.ts";
import { RunScreen } from "../../features/runs/run-screen.tsx";
import { RunVisit } from "../../features/runs/visit.ts";
import { settle } from "../../navigation/navigation.ts";
import { runPath } from "../../session/runs.ts";
import { runs as text } from "../../text/messages.ts";
import { Message } from "../../ui/message.tsx";
import type { MakeScreen, PathParts } from "../screen.ts";

/** `/run/{id}` is this device's way through a list. Throws `Unreadable`. */
export async function runRoute({ id = "" }: PathParts): Promise<MakeScreen> {
  const found = await RunVisit.read(id);
  if (!found) return () => ({ view: <Message title={text.notHere}>{text.notHereLine}</Message> });
  const { run, records } = found;
  const board = await loadBoard(run.list.game);
  return () => {
    settle(runPath(id));
    const visit = new RunVisit(run, board, records);
    return {
      view: <RunScreen visit={visit} />,
      table: visit.table,
      keepsAddress: true,
      close: () => visit.close(),
    };
  };
}

/** `/quick-five` deals, and becomes that run's address, so that a reload keeps its result. */
export async function quickFiveRoute(): Promise<MakeScreen> {
  await prepareQuickFive();
  return runRoute({ id: QUICK_FIVE });
}
