// The kinds of entry that linked devices share. The player's object and each device treat them by this one table.
import { fail, type Result } from "../api/failure.ts";
import type { Reason } from "../api/reasons.ts";
import { type Fields, misfit } from "../engine/shape.ts";
import { mergeList, parseSavedList } from "../lists/saved.ts";
import { merge, savedFields } from "../saved/game.ts";
import { parseSavedGame } from "../saved/parse.ts";
import type { ClassPlace, Entries, GroupSeat, Page } from "./player.ts";

export type Kind = keyof Entries;

interface KindRules<Entry> {
  /** It starts the key of a stored row, and so cannot change. */
  noun: string;
  keyOf(entry: Entry): string;
  parse(input: unknown): Result<{ entry: Entry }>;
  /** Names the entry of a request that does not parse. */
  refusal?(index: number, cause: Reason): Reason;
  /** `fork` is a guest that differs from the host, and goes on under another key. Merging it again changes nothing. */
  merge(host: Entry, guest: Entry): { entry: Entry; fork?: Entry | undefined };
}

/** A membership never changes, except to end for good. */
function membership<Entry extends GroupSeat | ClassPlace>(noun: string, fields: Fields): KindRules<Entry> {
  const shape: Fields = { group: "string", token: "string", since: "string", "ended?": "boolean", ...fields };
  return {
    noun,
    keyOf: ({ token }) => token,
    parse(input) {
      const problem = misfit(shape, input, noun);
      return problem ? fail("invalid-request", problem) : { ok: true, entry: input as Entry };
    },
    merge: (host, guest) => ({ entry: guest.ended ? { ...host, ended: true } : host }),
  };
}

/** In the order of sending. Games come last, since a long history takes many requests. */
export const KINDS: { [Name in Kind]: KindRules<Entries[Name]> } = {
  seats: membership("seat", { seat: "integer" }),
  places: membership("place", { title: "string", "pupil?": { seat: "integer", name: "string" } }),
  lists: {
    noun: "list",
    keyOf: ({ id }) => id,
    parse(input) {
      const parsed = parseSavedList(input);
      return parsed.ok ? { ok: true, entry: parsed.saved } : parsed;
    },
    refusal: (index, cause) => ({ code: "in-list", index, cause }),
    merge: (host, guest) => ({ entry: mergeList(host, guest) }),
  },
  games: {
    noun: "game",
    keyOf: ({ id }) => id,
    parse(input) {
      const parsed = parseSavedGame(input);
      return parsed.ok ? { ok: true, entry: parsed.game } : parsed;
    },
    refusal: (index, cause) => ({ code: "in-game", index, cause }),
    merge(host, guest) {
      const { game, fork } = merge(host, guest);
      return { entry: savedFields(game), fork };
    },
  },
};

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

export function emptyPage(): Page {
  return Object.fromEntries(KIND_NAMES.map((kind) => [kind, []])) as Record<Kind, never[]>;
}
