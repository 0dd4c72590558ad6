/** A name is used in addresses, commands and stored games, so it can never change. */
export const GAME_NAMES = ["in-and-out", "jumble", "riddle"] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const GAME_TITLES: Record<GameName, string> = {
  "in-and-out": "In And Out",
  jumble: "Jumble",
  riddle: "Riddle",
};

export function isGameName(name: unknown): name is GameName {
  return GAME_NAMES.includes(name as GameName);
}
