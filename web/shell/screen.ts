import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { GameName } from "../../shared/games/registry.ts";
import type { RaceGame } from "../../shared/people/race.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import type { Table } from "../boards/contract.ts";
import { OpenSession } from "../session/open-session.ts";

/** What an address shows, with whatever lives for as long as it does. */
export interface Screen {
  view: VNode;
  /** The game in play on it, once there is one. */
  table?: ReadonlySignal<Table | undefined>;
  /** Set if its games keep this screen's address, as in a list, and never become a tab's current game. */
  keepsAddress?: true;
  /** Set on a race's screens: the game that it is of, once that is known. */
  raceGame?: ReadonlySignal<RaceGame | undefined>;
  /** Set if it only says that this build cannot show the address, which a newer one might. */
  isDeadEnd?: true;
  close?(): void;
}

/** A screen is made only once it is sure to be shown, and the one before has closed. */
export type MakeScreen = () => Screen;

/** The parts of a path that its pattern names. */
export interface PathParts {
  game?: GameName;
  language?: Language;
  date?: string;
  id?: string;
  code?: string;
  list?: string;
  way?: string;
}

export type RouteRequest = PathParts & { fragment: string };

/** It may wait for whatever its screen needs. The screen before stays up meanwhile. */
export type Route = (request: RouteRequest) => MakeScreen | Promise<MakeScreen>;

export const screen = signal<Screen | undefined>(undefined);

export const table = computed(() => screen.value?.table?.value);
export const shownGame = computed(() => table.value?.session.game.value);
export const shownGameName = computed(() => shownGame.value?.game);
export const openSession = computed(() => {
  const session = table.value?.session;
  return session instanceof OpenSession ? session : undefined;
});
/** Only an open game has one. */
export const shownRecord = computed(() => openSession.value?.record.value);
