import type { VNode } from "preact";
import type { Game } from "../../../shared/engine/game.ts";
import type { DailyResult } from "../../session/streak.ts";
import type { GameRecord } from "../../storage/records.ts";
import { day, sharing as text } from "../../text/messages.ts";
import { ShareButton } from "../../widgets/share.tsx";
import { dayText, resultText } from "./result-text.ts";

export function ShareResult({ game, record }: { game: Game; record: GameRecord | undefined }): VNode {
  return <ShareButton label={text.share} content={() => resultText(game, record ?? {}, location.origin)} />;
}

export function ShareDay({ dailies, date }: { dailies: DailyResult[]; date: string }): VNode {
  return <ShareButton label={day.shareAll} content={() => dayText(dailies, date, location.origin)} />;
}
