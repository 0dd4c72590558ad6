import type { Result } from "../../shared/api/failure.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { isDealtGame } from "../../shared/games/dealers.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { dailyPath } from "../../shared/links/daily-path.ts";
import { challengePath } from "../../shared/links/fragment.ts";
import { climbOf } from "../../shared/lists/climb.ts";
import type { WordList } from "../../shared/lists/list.ts";
import { puzzleOf } from "../../shared/lists/puzzle.ts";
import { WAYS, type Way } from "../../shared/lists/ways.ts";
import { seededRandom } from "../../shared/random.ts";
import { LANGUAGES, type Language } from "../../shared/words/alphabets.ts";
import { daily } from "../../shared/words/daily.ts";
import { mendAddress } from "../navigation/address.ts";
import { parseChallenge, parseListLink, wayPath } from "../navigation/links.ts";
import type { Origin } from "../storage/records.ts";

/** What an embed's address names. */
export interface Content {
  /** The address of the same content in the full app. */
  appPath: string;
  origin: Origin;
  /** Returns the puzzles in the order of play. The seed scrambles a list's words. */
  deal(seed: string): Puzzle[];
  list?: WordList;
  /** Set on a daily whose address names no date. */
  followsToday?: boolean;
}

type Found = Result<{ content: Content }>;

async function dailyContent(
  game: GameName,
  language: Language,
  today: string,
  named?: string,
): Promise<Found> {
  const date = named ?? today;
  const found = await daily(game, date, Date.now(), language);
  if (!found.ok) return found;
  const content: Content = {
    appPath: dailyPath(game, language, date),
    origin: { source: "daily", date },
    deal: () => [found.puzzle],
    followsToday: !named,
  };
  return { ok: true, content };
}

function challengeContent(fragment: string): Found {
  const found = parseChallenge(fragment);
  if (!found.ok) return found;
  const { puzzle } = found;
  return {
    ok: true,
    content: { appPath: challengePath(puzzle), origin: { source: "challenge" }, deal: () => [puzzle] },
  };
}

function listContent(fragment: string, chosen: Way | undefined): Found {
  const found = parseListLink(fragment);
  if (!found.ok) return found;
  const { list } = found;
  const way = chosen ?? list.game;
  const deal = (seed: string): Puzzle[] =>
    way === "climb"
      ? [climbOf(list, seededRandom(seed))]
      : list.entries.map((entry) => puzzleOf({ ...list, game: way }, entry, seededRandom(seed + entry.word)));
  return { ok: true, content: { appPath: wayPath(list, way), origin: { source: "list" }, deal, list } };
}

/** Returns undefined if the address names no daily, puzzle or list. */
export async function findContent(pathAndFragment: string, today: string): Promise<Found | undefined> {
  const { path, fragment } = mendAddress(pathAndFragment);
  const parts = path.split("/").slice(2);
  const rest = parts.join("/");
  if (rest === "challenge") return challengeContent(fragment);
  const way = WAYS.find((each) => rest === `list/${each}`);
  if (way || rest === "list") return listContent(fragment, way);
  const language = LANGUAGES.find((each) => each === parts[0]);
  const [game, date, ...more] = parts.slice(language ? 1 : 0);
  return isDealtGame(game) && more.length === 0
    ? dailyContent(game, language ?? "en", today, date)
    : undefined;
}
