import type { ComponentChildren, VNode } from "preact";
import type { Table } from "../../boards/contract.ts";
import { withLanguage } from "../../play/caption.ts";
import { lockOf } from "../../play/lock.tsx";
import { Indicator, Play } from "../../play/play.tsx";
import type { SealedSession } from "../../session/sealed-session.ts";
import { sealed as text } from "../../text/messages.ts";
import * as icons from "../../ui/icons.ts";
import { Message } from "../../ui/message.tsx";
import { withOutage } from "../../widgets/outage.ts";

/** `children` are the ending. */
export function SealedScreen(props: Table<SealedSession> & { children: ComponentChildren }): VNode {
  const { session } = props;
  const connection = session.connection.value;
  if (connection === "expired" && session.game.value.status === "playing")
    return <Message title={text.expired}>{text.expiredWithWord}</Message>;
  const isAway = connection === "away";
  const line = withOutage(text.away, "getGame", "playMoves");
  const paused = session.pending.value ? text.withWaitingMove(line) : line;
  const cover = lockOf(session);
  const state = isAway ? "paused" : cover ? "waiting" : session.pending.value ? "sending" : "synced";
  return (
    <Play
      {...props}
      alert={isAway && session.game.value.status === "playing" ? paused : undefined}
      cover={cover}
      heading={
        <>
          <span>{withLanguage(text.sealedGame, session.game.value.language)}</span>
          <Indicator icon={icons.cloud}>{text.states[state]}</Indicator>
        </>
      }
    />
  );
}
