import type { Game } from "../../../shared/engine/game.ts";
import { dailyPath } from "../../../shared/links/daily-path.ts";
import { pictureOf, ROW, shareText } from "../../../shared/share/share-text.ts";
import { withLanguage } from "../../play/caption.ts";
import { resultLine } from "../../play/tally.ts";
import type { DailyResult } from "../../session/streak.ts";
import type { GameRecord } from "../../storage/records.ts";
import { LOCALE } from "../../text/format.ts";
import { day, shell, sharing as text } from "../../text/messages.ts";

/** The text to share, in the interface's language. */
export function resultText(
  game: Game,
  { date, seconds }: Pick<GameRecord, "date" | "seconds">,
  origin: string,
): string {
  const heading = withLanguage(text.heading(shell.games[game.game], date), game.language);
  return shareText({ ...game, date }, heading, resultLine(game, seconds), origin);
}

/** A day's dailies in one message, which holds no letter of them. */
export function dayText(dailies: DailyResult[], date: string, origin: string): string {
  const parts = dailies.flatMap(({ name, game, seconds, streak }) => {
    if (!game) return [];
    const title = [shell.games[name], streak > 1 && day.streak(streak)].filter(Boolean).join(" · ");
    return [title, resultLine(game, seconds), pictureOf(game, ROW)].join("\n");
  });
  // The riddle is English on a day of any language.
  const { game = "in-and-out", language = LOCALE } =
    dailies.find(({ name }) => name !== "riddle")?.game ?? {};
  // The bare address would open in the reader's language, whose dailies are other words.
  const link = origin + dailyPath(game, language, date);
  return [withLanguage(text.dayHeading(date), language), ...parts, link].join("\n\n");
}
