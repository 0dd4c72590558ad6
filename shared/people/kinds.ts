// The kinds of entry that linked devices share. The player's object and each device treat them by this one table.

import { fail, type Result } from "../api/failure.ts";
import type { Reason } from "../api/reasons.ts";
import { type Fields, misfit } from "../engine/shape.ts";
import { parseSavedList } from "../lists/saved.ts";
import { merge, savedFields } from "../saved/game.ts";
import { mergeKept } from "../saved/kept.ts";
import { parseSavedGame } from "../saved/parse.ts";
import { parseSavedPuzzle } from "../saved/puzzle.ts";
import { type Entries, firstToken, formerOf, type HeldRight, type Page } from "./player.ts";

export type Kind = keyof Entries;

interface KindRules<Entry> {
  /** This starts the key of a stored row, and so cannot change. */
  noun: string;
  keyOf(entry: Entry): string;
  parse(input: unknown): Result<{ entry: Entry }>;
  /** Names the entry of a request that does not parse. */
  refusal?(index: number, cause: Reason): Reason;
  /**
   * Merges a `guest` copy into the `host`, which keeps the key. If the two have diverged, the guest comes back as a
   * `fork` under another key. Merging the same guest again changes nothing.
   */
  merge(host: Entry, guest: Entry): { entry: Entry; fork?: Entry | undefined };
}

/**
 * The later token wins. If each side has replaced the token independently, the host's wins, and the guest's is kept
 * among the former ones in case the group has that one. Only a holder of the latest token can end the membership.
 */
function mergeRights<Entry extends HeldRight>(host: Entry, guest: Entry): Entry {
  const tokensOf = ({ former = [], token }: HeldRight): string[] => [...former, token];
  const [later, earlier] = guest.former?.includes(host.token) ? [guest, host] : [host, guest];
  const isKnown = later.former?.includes(earlier.token);
  const others = [...(later.former ?? []), ...(isKnown ? [] : tokensOf(earlier))];
  return {
    ...later,
    former: formerOf(others.filter((token) => token !== later.token)),
    confirmed: host.confirmed ?? guest.confirmed,
    ended: later.ended ?? (earlier.token === later.token ? earlier.ended : undefined),
  };
}

function membership<Entry extends HeldRight>(noun: string, fields: Fields): KindRules<Entry> {
  const shape: Fields = {
    group: "string",
    token: "string",
    "former?": ["string"],
    since: "string",
    "confirmed?": "boolean",
    "ended?": "boolean",
    ...fields,
  };
  return {
    noun,
    keyOf: firstToken,
    parse(input) {
      const problem = misfit(shape, input, noun);
      return problem ? fail("invalid-request", problem) : { ok: true, entry: input as Entry };
    },
    merge(host, guest) {
      const entry = mergeRights(host, guest);
      return { entry: entry.ended ? { ...entry, title: undefined, pupil: undefined } : entry };
    },
  };
}

/** In the order of sending. Games come last, since a long history takes many requests. */
export const KINDS: { [Name in Kind]: KindRules<Entries[Name]> } = {
  seats: membership("seat", { seat: "integer" }),
  places: membership("place", {
    "title?": "string",
    "pupil?": { seat: "integer", "name?": "string", "keepsSeat?": "boolean" },
  }),
  lists: {
    noun: "list",
    keyOf: ({ id }) => id,
    parse: parseSavedList,
    refusal: (index, cause) => ({ code: "in-list", index, cause }),
    merge: (host, guest) => ({ entry: mergeKept(host, guest) }),
  },
  puzzles: {
    noun: "puzzle",
    keyOf: ({ id }) => id,
    parse: parseSavedPuzzle,
    refusal: (index, cause) => ({ code: "in-puzzle", index, cause }),
    merge: (host, guest) => ({ entry: mergeKept(host, guest) }),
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
