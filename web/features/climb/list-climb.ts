import { computed } from "@preact/signals";
import type { Game } from "../../../shared/engine/game.ts";
import { climbOf } from "../../../shared/lists/climb.ts";
import { seededRandom } from "../../../shared/random.ts";
import type { BoardModule, Table } from "../../boards/contract.ts";
import { go } from "../../navigation/navigation.ts";
import { device } from "../../session/device.ts";
import { randomId } from "../../session/new-game.ts";
import { OpenSession } from "../../session/open-session.ts";
import { runPath } from "../../session/runs.ts";
import { ShownClueSession } from "../../session/shown-clue-session.ts";
import { writeIfPossible } from "../../storage/device.ts";
import { type GameRecord, newRecord, type Run } from "../../storage/records.ts";
import { changeRun, climbIdOf, lengthOf } from "../../storage/runs.ts";

export interface ListClimb {
  run: Run;
  table: Table<OpenSession>;
  close(): void;
}

/** Opens a list as one climb. The run's count of finished words is kept up to date until `close` is called. */
export function openListClimb(run: Run, board: BoardModule, stored: GameRecord | undefined): ListClimb {
  const { list, seed } = run;
  const record =
    stored ?? newRecord(climbIdOf(run), climbOf(list, seededRandom(seed)), { source: "list" }, new Date());
  const session = new (list.showClues ? ShownClueSession : OpenSession)(device, board.controls, record);
  const stopCounting = computed(() => {
    const { status, view } = session.game.value as Game<"climb">;
    return status === "playing" ? view.step : lengthOf(run);
  }).subscribe((done) => void writeIfPossible((transaction) => changeRun(transaction, run.id, { done })));
  return {
    run,
    table: { session, board },
    close() {
      stopCounting();
      session.close();
    },
  };
}

export async function climbAgain({ id }: Run): Promise<void> {
  await writeIfPossible((transaction) => changeRun(transaction, id, { seed: randomId(), done: 0 }));
  go(runPath(id), { replace: true });
}
