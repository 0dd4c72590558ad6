import { describeGame, type Game } from "../../shared/engine/game.ts";
import type { Batch } from "../../shared/engine/log.ts";
import type { Move } from "../../shared/engine/model.ts";
import { restore } from "../../shared/engine/referee.ts";
import { type HeaderName, type JsonReply, jsonReply } from "../http/describe.ts";
import { withEnding } from "./answer.ts";
import { GameSchema } from "./schemas.ts";

const ID = "3f9c1b7e5a2d48c6b0e47d19a85c62f3";

export const NEW_GAMES = {
  "A word of your own": { game: "in-and-out", word: "car" },
  "A riddle of your own": {
    game: "riddle",
    question: "What do you call a fake noodle?",
    answer: "an impasta",
  },
  "A dealt word": { game: "jumble", level: "easy" },
  "A daily": { game: "riddle", date: "2026-03-09" },
  "Today's daily": { game: "jumble", date: "today" },
};

export const OPEN_GAMES = { "A word of your own": { puzzle: NEW_GAMES["A word of your own"] } };

export const BATCHES = {
  "In And Out": { base: 0, moves: [{ letter: "c" }] },
  Jumble: { base: 0, moves: [{ from: 2, to: 0 }] },
  Riddle: { base: 0, moves: [{ row: 0, from: 2, to: 0 }] },
  "A whole word in Jumble": { base: 0, moves: [{ word: "chemical" }] },
  "A riddle's answer": { base: 0, moves: [{ row: 4, word: "spare time" }] },
  "A clue": { base: 0, moves: [{ action: "clue" }] },
  "A reveal in a riddle": { base: 0, moves: [{ action: "reveal", row: 0 }] },
  "Giving up": { moves: [{ action: "give-up" }] },
} satisfies Record<string, Batch>;

export const WINNING_MOVES = [..."car"].map((letter) => ({ letter }));

/** Documents a reply that holds a game. The engine plays the example, so that it cannot go stale. */
export function gameReply(
  description: string,
  kind: "open" | "sealed",
  moves: Move[] = [],
  ...headers: HeaderName[]
): JsonReply<Game> {
  const log = restore({ game: "in-and-out", language: "en", word: "car" }, moves);
  const game = withEnding(describeGame(ID, kind === "sealed", log), undefined, "https://pocketword.example");
  return jsonReply(description, GameSchema, game, ...headers, "Last-Modified");
}
