import { type Game, isMistake, isWonGamble, lettersEarly } from "../../../shared/engine/game.ts";
import { isHint } from "../../../shared/engine/hints.ts";
import { isClimb } from "../../../shared/games/climb/steps.ts";
import { dailyPath } from "../../navigation/address.ts";
import { challengePath } from "../../navigation/links.ts";
import { withLanguage } from "../../play/caption.ts";
import { resultLine } from "../../play/tally.ts";
import type { DailyResult } from "../../session/streak.ts";
import type { GameRecord } from "../../storage/records.ts";
import { LOCALE } from "../../text/format.ts";
import { day, shell, sharing as text } from "../../text/messages.ts";
import { climbPicture } from "./climb-picture.ts";

const MAX_MARKS = 40;
/** As many as a chat's bubble takes in one line. */
const ROW = 10;

/** A mark for each move, up to `most`. */
function marksOf(game: Game, most: number): string[] {
  const marks = game.moves.map((move, index) => {
    if (move.result === "gave-up") return "🏳️";
    if (isHint(move)) return "💡";
    if (isWonGamble(game.moves, index)) return "🎲";
    if ("word" in move && move.result === "correct")
      return index === game.moves.length - 1 && lettersEarly(game) > 0 ? "⚡" : "🎯";
    return isMistake(game.game, move) ? "🔸" : "🟦";
  });
  // The last mark tells how it ended, so a long game loses its middle.
  return marks.length > most ? [...marks.slice(0, most - 2), "…", ...marks.slice(-1)] : marks;
}

function pictureOf(game: Game, mostMarks: number): string {
  if (isClimb(game)) return climbPicture(game);
  const marks = marksOf(game, mostMarks);
  return [0, 1, 2, 3]
    .map((row) => marks.slice(row * ROW, (row + 1) * ROW).join(""))
    .filter(Boolean)
    .join("\n");
}

/** A finished game in a few lines that hold no letter of it, and a link to play the same puzzle. */
export function resultText(
  game: Game,
  { date, seconds }: Pick<GameRecord, "date" | "seconds">,
  origin: string,
): string {
  const path = date ? dailyPath(game.game, game.language, date) : game.puzzle && challengePath(game.puzzle);
  return [
    withLanguage(text.heading(shell.games[game.game], date), game.language),
    resultLine(game, seconds),
    pictureOf(game, MAX_MARKS),
    origin + (path ?? ""),
  ].join("\n");
}

/** A day's dailies in one message, which holds no letter of them either. */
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
