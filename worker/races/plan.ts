import type { BodyOf, RaceInput } from "../../shared/api/operations.ts";
import { parseList } from "../../shared/lists/list.ts";
import { RACE_RANGES, raceGameFor } from "../../shared/people/race.ts";
import { orThrow, ProblemError } from "../http/problem.ts";
import type { RacePlan } from "./record.ts";

/** Fills in what a request leaves out. A `game` or `language` beside a list takes the place of the list's own. */
export function planOf(input: RaceInput): RacePlan {
  const {
    game = input.list && raceGameFor(input.list.game),
    level = "normal",
    language = input.list?.language ?? "en",
    seats = RACE_RANGES.seats.usual,
    rounds = RACE_RANGES.rounds.usual,
    seconds = RACE_RANGES.seconds.usual,
  } = input;
  if (!game) throw new ProblemError("invalid-request", { code: "missing", path: "game" });
  const list = input.list && orThrow(parseList({ ...input.list, game, language })).list;
  if (list && rounds > list.entries.length)
    throw new ProblemError("invalid-request", { code: "too-few-words", rounds, words: list.entries.length });
  return {
    settings: { game, level, language, seats, rounds, seconds, ...(list && { list: list.title }) },
    list,
  };
}

/**
 * The plan for a party's next game. A list that is kept still belongs to whoever supplied it, and a new one belongs to
 * `author`.
 */
export function nextPlan(
  present: RacePlan,
  { keepList, ...input }: BodyOf<"replanRace">,
  author: string,
): RacePlan {
  const { list, listBy } = present;
  if (keepList && list && !input.list) return { ...planOf({ ...input, list }), listBy };
  return { ...planOf(input), listBy: author };
}

/** A plain race's maker takes a seat, and chooses no more than the game, its level and its language. */
export function asksForParty({ name, seats, rounds, seconds, list }: RaceInput & { name?: string }): boolean {
  return name === undefined || [seats, rounds, seconds, list].some((each) => each !== undefined);
}
