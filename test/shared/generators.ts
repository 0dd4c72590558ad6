import { GAME_NAMES } from "../../shared/games/registry.ts";

/**
 * What the property tests need of each game in the registry, from the file of its name in `generators/`.
 * - `games`: a puzzle, a twin that looks the same before the first move, and moves to try.
 * - `learnt`: all that the rules let a player know after a step from a state, said without the engine's view.
 * - `rows`: for a game with trays, each row of a view with its word.
 */
export const GAMES = Object.fromEntries(
  await Promise.all(
    GAME_NAMES.map(async (game) => [game, (await import(`./generators/${game}.ts`)).generators]),
  ),
);
