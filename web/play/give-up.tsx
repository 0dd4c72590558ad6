import type { VNode } from "preact";
import { closeSheets } from "../navigation/navigation.ts";
import type { Session } from "../session/session.ts";
import { play, solo as text } from "../text/messages.ts";

export function GiveUp({ session }: { session: Session | undefined }): VNode {
  const giveUp = (): void => {
    closeSheets();
    session?.play({ action: "give-up" });
  };
  return (
    <>
      <p>{session?.game.value.game === "climb" ? text.climbEnds : text.countsAsLost}</p>
      <div class="buttons">
        <button type="button" class="button danger" onClick={giveUp}>
          {play.giveUp}
        </button>
        <button type="button" class="button primary" onClick={() => closeSheets()}>
          {text.keepPlaying}
        </button>
      </div>
    </>
  );
}
