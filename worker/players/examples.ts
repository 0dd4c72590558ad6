import type { SyncReply, SyncRequest } from "../../shared/people/player.ts";
import type { SavedGame } from "../../shared/saved/game.ts";

const GAME: SavedGame = {
  id: "5f0c1d9e7a3b4c68912e0d4f6a8b7c31",
  puzzle: { game: "in-and-out", language: "en", word: "car" },
  moves: [{ letter: "c" }],
  source: "own",
  started: { date: "2026-03-09", at: "2026-03-09T17:58:00.000Z" },
};

const CURSOR = "9b1e44c07a2f.2";

const MADE = "2026-03-09T18:00:00.000Z";

export const SYNCS: Record<string, SyncRequest> = {
  "A first sync": { games: [GAME] },
  "What is new": { since: CURSOR },
  "An edit of a list": {
    since: CURSOR,
    lists: [
      { id: "0d7e5b21c94a4f36a8e1b60c7f3d9254", made: MADE },
      {
        id: "b83a6f10d25c47e9913f0a4c8e7d52b6",
        made: MADE,
        list: {
          title: "Week 12",
          game: "jumble",
          language: "en",
          showClues: true,
          entries: [{ word: "tea" }],
        },
      },
    ],
  },
};

export const CHANGES: SyncReply = {
  cursor: CURSOR,
  games: [GAME],
  seats: [],
  lists: [],
  puzzles: [],
  places: [],
  more: false,
  left: 0,
  restarted: false,
  devices: 1,
  alone: false,
  watched: false,
};

export const MERGES = { "Into another player": { into: "1a6f0c93be274d58a0c47e915b3d82f6", cursor: CURSOR } };
