// What was chosen on an open game's board, such as a word half typed, outlasts the board and the page.
import type { ReadonlySignal } from "@preact/signals";
import { sameJson } from "../../shared/json.ts";
import { isHidden } from "../browser/wake.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import type { OpenSession } from "./open-session.ts";

function keep(session: OpenSession | undefined): void {
  if (!session) return;
  const { id, game, status } = session.game.peek();
  const { hands } = preferences.peek();
  const kept = status === "playing" ? { id, hand: session.hand.peek() } : undefined;
  if (!sameJson(kept, hands?.[game])) prefer({ hands: { ...hands, [game]: kept } });
}

export function keepHands(shown: ReadonlySignal<OpenSession | undefined>): void {
  let session: OpenSession | undefined;
  shown.subscribe((next) => {
    keep(session);
    session = next;
  });
  isHidden.subscribe((hidden) => hidden && keep(session));
}
