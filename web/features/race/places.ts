import type { Entrant, RacePlayer, RaceSnapshot } from "../../../shared/people/race.ts";
import { hasTwin } from "../../../shared/people/seat.ts";

/** All the rivals in a plain race fit above the board. A larger party shows only the nearest few. */
const ALL_RIVALS = 7;
const NEAREST_RIVALS = 4;

/** Orders players by letters filled, then by fewest mistakes, and then, if they have solved it, by time. */
function compare(one: RacePlayer, other: RacePlayer): number {
  const timeOf = ({ status, seconds = 0 }: RacePlayer): number => (status === "won" ? seconds : 0);
  return other.filled - one.filled || one.mistakes - other.mistakes || timeOf(one) - timeOf(other);
}

/** Places start at 1, and tied players share one. */
export function livePlace(me: RacePlayer, players: RacePlayer[]): number {
  return 1 + players.filter((rival) => compare(rival, me) < 0).length;
}

export function nearestRivals(me: RacePlayer, players: RacePlayer[]): RacePlayer[] {
  const rivals = players.filter(({ seat }) => seat !== me.seat);
  if (rivals.length <= ALL_RIVALS) return rivals;
  const ahead = livePlace(me, players) - 1;
  const first = Math.max(0, Math.min(ahead - NEAREST_RIVALS / 2, rivals.length - NEAREST_RIVALS));
  return rivals.sort(compare).slice(first, first + NEAREST_RIVALS);
}

export function hasScores({ players }: RaceSnapshot): boolean {
  return players.some(({ points }) => points > 0);
}

/**
 * Returns a player's place after a round. With several rounds it goes by points, and is undefined until
 * someone has scored.
 */
export function placeOf({ rank, standing }: RacePlayer, race: RaceSnapshot): number | undefined {
  if (race.rounds === 1) return rank;
  return hasScores(race) ? standing : undefined;
}

/** Whether the two players look tied in the figures that the standings show. */
function lookLevel(one: RacePlayer, other: RacePlayer, { rounds }: RaceSnapshot): boolean {
  if (rounds > 1) return one.points === other.points;
  return other.status === "won" && one.mistakes === other.mistakes && one.seconds === other.seconds;
}

/**
 * Returns the spare time that breaks a player's tie, if any, with the fewest decimals that tell the tied
 * players apart.
 */
export function tieBreakOf(
  player: RacePlayer,
  race: RaceSnapshot,
): { seconds: number; decimals: number } | undefined {
  const { spareMs } = player;
  const level = race.players.filter((other) => lookLevel(player, other, race));
  const distinctAt = (decimals: number): number =>
    new Set(level.map(({ spareMs = 0 }) => Math.round(spareMs / 10 ** (3 - decimals)))).size;
  if (!spareMs || distinctAt(3) < 2) return undefined;
  const decimals = [0, 1, 2].find((each) => distinctAt(each) === distinctAt(3)) ?? 3;
  return { seconds: Math.round(spareMs / 10 ** (3 - decimals)) / 10 ** decimals, decimals };
}

/** During a round, players stay in seat order, so that nobody has to search for their name. */
export function inOrder(race: RaceSnapshot): RacePlayer[] {
  return race.players.toSorted((one, other) => (placeOf(one, race) ?? 0) - (placeOf(other, race) ?? 0));
}

/** How many letters a line must hold for a name to take two lines or so, with no word broken. */
export function lineLength(name: string): number {
  const lengths = name.split(" ").map((word) => [...word].length);
  return Math.max(...lengths, Math.ceil([...name].length / 2));
}

/** About how many ems a name takes on one line, in bold type. It errs on the wide side. */
export function widthOf(name: string): number {
  const widths = [...name].map((letter) =>
    /[MWmw@]|[^\0-\u052f]/u.test(letter) ? 1.1 : /\p{Lu}/u.test(letter) ? 0.8 : 0.62,
  );
  return widths.reduce((sum, width) => sum + width, 0);
}

/** A rival's name over the board may be cut after this many letters. */
const LETTERS_SHOWN = 3;

export function beginsAlike(player: RacePlayer, shown: RacePlayer[]): boolean {
  const cut = ({ seat, name }: RacePlayer): Entrant => ({
    seat,
    name: [...name].slice(0, LETTERS_SHOWN).join(""),
  });
  return hasTwin(cut(player), shown.map(cut));
}

/** Returns the top three players who have scored. */
export function medallists(race: RaceSnapshot): RacePlayer[] {
  return inOrder(race)
    .filter(({ points }) => points > 0)
    .slice(0, 3);
}
