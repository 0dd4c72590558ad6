import type { ProblemCode } from "../../shared/api/problem.ts";
import { MAX_BODY_BYTES } from "./body.ts";
import { RATE_LIMITS } from "./rate-limit.ts";

/** What the OpenAPI document says of each error code. */
export const PROBLEM_CAUSES: Record<ProblemCode, string> = {
  "invalid-request": "A malformed id or body, or a missing, unknown or mistyped field",
  "invalid-word": "A word, scramble or answer breaks the rules for puzzles",
  "invalid-date":
    "The date is no date, is before the first daily, has not begun anywhere, is another puzzle's, or is too old for a result",
  unauthorized: "The bearer token is missing or unknown",
  forbidden: "The bearer token does not allow this",
  "not-found": "Nothing has this id, code or path",
  "method-not-allowed": "The path does not take this method. Allow lists those that it takes",
  conflict: "The request does not fit what is stored, such as a different move at the same position",
  gone: "The player has been deleted, or merged into another",
  "too-large": `The body has more than ${MAX_BODY_BYTES / 1024} KiB, or the player is full`,
  "move-refused": "The rules refuse a move. It costs no guess, and the moves before it stand",
  "game-over": "A new move on a finished game",
  "rate-limited": `In a minute, one address has gone over ${RATE_LIMITS.GAME_LIMIT} new games, ${RATE_LIMITS.PLAYER_LIMIT} new players, ${RATE_LIMITS.INVITATION_LIMIT} new races, groups and codes, ${RATE_LIMITS.LOOKUP_LIMIT} lookups of codes, or ${RATE_LIMITS.WRONG_CODE_LIMIT} wrong codes. Wait for Retry-After`,
  unavailable:
    "The service failed or is over its daily quota, and the request may or may not have applied. With the reason daily-quota, it lasts until 00:00 UTC",
};
