import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { rulesOf } from "../../shared/games/registry.ts";
import type { Narration, Table } from "../boards/contract.ts";
import { meanings } from "../session/meanings.ts";
import type { Session } from "../session/session.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { play as text } from "../text/messages.ts";
import { splitClue } from "../ui/clue.tsx";
import { lazy } from "../ui/lazy.ts";
import { LiveText } from "../ui/live-text.tsx";

/** What the last move did: a note under the board, and the same for a screen reader with the board spelled out. */
export function Commentary({ session, board, alert }: Table & { alert: string | undefined }): VNode {
  const game = session.game.value;
  const remark = useRemark(session);
  const interruption = alert ?? remark;
  const playing = game.status === "playing";
  const last = game.moves.at(-1)?.result;
  const { said: told, summary, tip: offered } = board.narrate(game, session.hand.value);
  const word = rulesOf(game.game).hintedWord(game.view, session.target.value);
  const given = word.ok ? word.clue : undefined;
  const clue = given ? text.clueIs(given) : undefined;
  const { picture, words } = splitClue(given ?? "");
  const noClue = (): string => (game.sealed || meanings.value[game.language] ? text.noClue : text.clueComing);
  const isNewClue = last === "clue" && given !== undefined;
  const said = isNewClue ? (clue ?? noClue()) : last === "revealed" ? text.revealed : told;
  const usualTip = useTip(playing && !(clue && last) ? offered : undefined, game.moves.length);
  const hasOwnClue = !last && !clue && game.puzzle && "clue" in game.puzzle;
  // A clue stays in sight, in the place of tips. If it shows from the start, the first tip goes on the line above it.
  const tip = hasOwnClue ? text.ownClue : picture ? words : (clue ?? usualTip);
  const note = interruption ?? (clue && (isNewClue || !last) ? usualTip : said);
  return (
    <>
      {(playing || interruption) && (
        <p class="note" aria-hidden={!(clue || (tip && !interruption))} data-picture={picture && true}>
          {picture && <span class="clue-picture">{picture}</span>}
          <span>
            <LiveText>{note}</LiveText>{" "}
            {(clue || !interruption) && tip && (
              <b>
                <LiveText>{tip}</LiveText>
              </b>
            )}
          </span>
        </p>
      )}
      <p class="spoken" role="status">
        <LiveText>{interruption ?? (last && `${said} ${playing ? summary : ""}`)}</LiveText>
      </p>
    </>
  );
}

const useReasons = lazy(() => import("../text/reasons.ts"));

/** The session's remark, in words. */
export function useRemark(session: Session): string | undefined {
  const remark = session.remark.value;
  const reasons = useReasons();
  return typeof remark === "object" ? reasons?.explain(remark) : remark;
}

/** The tip's text, unless the device has shown it before. It counts as seen once the player moves on from it. */
function useTip(tip: Narration["tip"], moveCount: number): string | undefined {
  const shown = useRef<{ id: string; moveCount: number } | undefined>(undefined);
  const { seenTips } = preferences.peek();
  const passed = shown.current && shown.current.moveCount !== moveCount ? shown.current.id : undefined;
  const fresh = tip && tip.id !== passed && !seenTips.includes(tip.id) ? tip : undefined;
  useEffect(() => {
    if (passed) prefer({ seenTips: [...seenTips, passed] });
    shown.current = fresh && { id: fresh.id, moveCount };
  }, [passed, fresh?.id, fresh && moveCount]);
  return fresh?.text;
}
