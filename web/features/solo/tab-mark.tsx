import "./tab-mark.css";
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import type { GameName } from "../../../shared/games/registry.ts";
import { day } from "../../session/at-hand.ts";
import { outcomeOf } from "../../storage/totals.ts";
import { day as text } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";

/** Marks a game's tab once today's daily is done. */
export function TabMark({ game }: { game: GameName }): VNode | undefined {
  const outcome = useComputed(() => {
    const record = day.value?.[game];
    return record?.finished && (outcomeOf(record).won ? "won" : "lost");
  }).value;
  return (
    outcome && (
      <span class="tab-mark" data-outcome={outcome} role="img" aria-label={text.onTab[outcome]}>
        <Icon path={outcome === "won" || game === "climb" ? icons.check : icons.close} />
      </span>
    )
  );
}
