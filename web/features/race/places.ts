import type { Entrant, RacePlayer, RaceSnapshot } from "../../../shared/people/race.ts";
import { hasTwin } from "../../../shared/people/seat.ts";

/** As many rivals as a plain race can have fit over the board. Of more, it shows the nearest few. */
const ALL_RIVALS = 7;
const NEAREST_RIVALS = 4;

/** As the round would rank them if it ended now, and among those still trying, by fewest mistakes. */
function compare(one: RacePlayer, other: RacePlayer): number {
  const timeOf = ({ status, seconds = 0 }: RacePlayer): number => (status === "won" ? seconds : 0);
  return other.filled - one.filled || one.mistakes - other.mistakes || timeOf(one) - timeOf(other);
}

/** From 1. Players who are level share it. */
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

/** The number beside a player once a round is over: by points when there are several rounds, once there are any. */
export function placeOf({ rank, standing }: RacePlayer, race: RaceSnapshot): number | undefined {
  if (race.rounds === 1) return rank;
  return hasScores(race) ? standing : undefined;
}

/** Whether the standings would show nothing that puts one of them before the other. */
function lookLevel(one: RacePlayer, other: RacePlayer, { rounds }: RaceSnapshot): boolean {
  if (rounds > 1) return one.points === other.points;
  return other.status === "won" && one.mistakes === other.mistakes && one.seconds === other.seconds;
}

/** The seconds to spare that decide a player's place, if they do, with as few decimals as tell all such rivals apart. */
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

/** While a round is on they keep their seats' order, so that nobody has to look for their name. */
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

/** The first three, of those who have solved anything. */
export function medallists(race: RaceSnapshot): RacePlayer[] {
  return inOrder(race)
    .filter(({ points }) => points > 0)
    .slice(0, 3);
}
