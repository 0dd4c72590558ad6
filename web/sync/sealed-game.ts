import type { Problem } from "../../shared/api/problem.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { SealedRecord } from "../storage/records.ts";
import { type Api, AWAY } from "./api.ts";
import type { Away } from "./retry.ts";

/** Where the server keeps a sealed game. */
export interface SealedAddress {
  kind: "games" | "races";
  id: string;
  /** The seat's token, in a race. */
  token?: string | undefined;
}

const OPERATIONS = {
  games: { read: "getGame", play: "playMoves" },
  races: { read: "getRaceGame", play: "playRaceMoves" },
} as const;

/** Returns the game's key in the table `sealed`. */
export function keyOf({ kind, id }: SealedAddress): string {
  return `/${kind}/${id}`;
}

export interface SealedAnswer {
  game?: Game | undefined;
  /** Why the move was not played, or the game not given. */
  refusal?: Problem & { status: number };
}

/** The app words an ending itself, in the player's language, so it does not store the server's. */
function withoutEnding({ share: _share, meaning: _meaning, ...game }: Game): Game {
  return game;
}

/** Sends the move that waits, or else asks whether the game has moved on. */
export async function askSealed(
  api: Api,
  { kind, id, token }: SealedAddress,
  pending?: SealedRecord["pending"],
): Promise<SealedAnswer | Away> {
  const { read, play } = OPERATIONS[kind];
  const reply = await (pending ? api(play, { id, token, body: pending }) : api(read, { id, token }));
  if (reply.kind === "away") return reply;
  if (reply.kind === "ok") return reply.body.view ? { game: withoutEnding(reply.body) } : AWAY;
  const { problem, status } = reply;
  // A race that is about to begin: this device's countdown ended a moment before the server's.
  if (status === 409 && !problem.game) return AWAY;
  return { game: problem.game && withoutEnding(problem.game), refusal: { ...problem, status } };
}
