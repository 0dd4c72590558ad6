import type { VNode } from "preact";
import { closeSheets } from "../app/navigation.ts";
import { table } from "../play/table.ts";

export function GiveUp(): VNode {
  const giveUp = (): void => {
    closeSheets();
    table.peek()?.onMove({ action: "give-up" });
  };
  return (
    <>
      <p>The game ends, and counts as lost.</p>
      <div class="buttons">
        <button type="button" class="button danger" onClick={giveUp}>
          Give up
        </button>
        <button type="button" class="button primary" onClick={() => closeSheets()}>
          Keep playing
        </button>
      </div>
    </>
  );
}
