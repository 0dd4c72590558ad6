// The HTTP API's operations. The Worker declares its routes from this, and the app its requests.

import type { Moment } from "../dates.ts";
import type { Game } from "../engine/game.ts";
import type { Batch } from "../engine/log.ts";
import type { Move } from "../engine/model.ts";
import type { Level } from "../engine/rules.ts";
import type { GameName } from "../games/registry.ts";
import type { WordList } from "../lists/list.ts";
import type { Card, IfNameTaken, Marks, Mend, Schedule } from "../people/class.ts";
import type { CodeKind, CodeTarget } from "../people/code.ts";
import type { GroupTable } from "../people/group.ts";
import type { BackupCookie, SyncReply, SyncRequest } from "../people/player.ts";
import type { RaceSettings, RaceSnapshot } from "../people/race.ts";
import type { Language } from "../words/alphabets.ts";

export const API_ROOT = "/api/v1";

/** The keys are OpenAPI's `operationId`s. */
export const OPERATIONS = {
  createGame: { method: "post", path: "/games" },
  putGame: { method: "put", path: "/games/{id}" },
  getGame: { method: "get", path: "/games/{id}" },
  playMoves: { method: "post", path: "/games/{id}/moves" },
  deleteGame: { method: "delete", path: "/games/{id}" },
  createRace: { method: "post", path: "/races" },
  getRace: { method: "get", path: "/races/{id}" },
  changeRace: { method: "patch", path: "/races/{id}" },
  deleteRace: { method: "delete", path: "/races/{id}" },
  watchRace: { method: "get", path: "/races/{id}/live" },
  joinRace: { method: "post", path: "/races/{id}/players" },
  leaveRace: { method: "delete", path: "/races/{id}/players/{seat}" },
  startRace: { method: "post", path: "/races/{id}/start" },
  replanRace: { method: "post", path: "/races/{id}/settings" },
  endRound: { method: "post", path: "/races/{id}/end" },
  getRaceGame: { method: "get", path: "/races/{id}/game" },
  playRaceMoves: { method: "post", path: "/races/{id}/moves" },
  joinRematch: { method: "post", path: "/races/{id}/rematch" },
  syncPlayer: { method: "post", path: "/players/{id}/sync" },
  watchPlayer: { method: "get", path: "/players/{id}/live" },
  createPlayerCode: { method: "post", path: "/players/{id}/codes" },
  movePlayer: { method: "post", path: "/players/{id}/move" },
  unlinkDevice: { method: "delete", path: "/players/{id}/devices/{device}" },
  deletePlayer: { method: "delete", path: "/players/{id}" },
  getCookie: { method: "get", path: "/cookie" },
  putCookie: { method: "put", path: "/cookie" },
  clearSiteData: { method: "delete", path: "/site-data" },
  createGroup: { method: "post", path: "/groups" },
  getGroup: { method: "get", path: "/groups/{id}" },
  changeGroup: { method: "patch", path: "/groups/{id}" },
  replaceToken: { method: "post", path: "/groups/{id}/token" },
  watchGroup: { method: "get", path: "/groups/{id}/live" },
  joinGroup: { method: "post", path: "/groups/{id}/members" },
  leaveGroup: { method: "delete", path: "/groups/{id}/members/{seat}" },
  postResults: { method: "post", path: "/groups/{id}/results" },
  deleteGroup: { method: "delete", path: "/groups/{id}" },
  putList: { method: "put", path: "/groups/{id}/lists/{list}" },
  deleteList: { method: "delete", path: "/groups/{id}/lists/{list}" },
  getMarks: { method: "get", path: "/groups/{id}/marks" },
  postRoster: { method: "post", path: "/groups/{id}/roster" },
  renamePupil: { method: "patch", path: "/groups/{id}/members/{seat}" },
  mergePupil: { method: "post", path: "/groups/{id}/members/{seat}/merge" },
  replacePupilCode: { method: "post", path: "/groups/{id}/members/{seat}/code" },
  createKey: { method: "post", path: "/groups/{id}/key" },
  getCode: { method: "get", path: "/codes/{code}" },
  useCode: { method: "post", path: "/codes/{code}" },
} as const satisfies Record<keyof Exchanges, { method: string; path: string }>;

export type Operation = keyof Exchanges;

export interface Deal {
  game: GameName;
  level?: Level;
  date?: string;
  language?: Language;
}

/** A puzzle as it is sent. `makePuzzle` checks it, and fills in what it leaves out. */
export type PuzzleInput = object;

/** What the maker of a race or a group gets. Without a name they take no seat. */
export interface Ticket {
  id: string;
  code: string;
  token: string;
  seat?: number;
}

export type ListInput = Pick<WordList, "title" | "game" | "entries"> & Partial<WordList>;

export type RaceInput = Partial<Omit<RaceSettings, "list">> & { list?: ListInput };

/** A finished game, for a group's table. */
export interface ResultInput {
  puzzle: PuzzleInput;
  moves: Move[];
  date?: string;
  seconds?: number;
  finished?: Moment;
}

interface Joining {
  body: { name: string; token?: string };
  reply: { token: string; seat: number };
}

interface Leaving {
  query?: { forget?: "true" | "false" };
  reply: unknown;
}

interface TableQuery {
  date?: string;
  /** Which of a class's lists to show. The default is the newest list that has opened. */
  list?: string;
}

/** A request with the same random `nonce` as the last one gets the same code, and makes no new one. */
interface NewCodeQuery {
  nonce?: string;
}

/** What each operation takes beside its path, and what it gives. */
export interface Exchanges {
  createGame: { body: Deal | PuzzleInput; reply: Game };
  putGame: { body: { puzzle: PuzzleInput; date?: string; keepDays?: number }; reply: Game };
  getGame: { reply: Game };
  playMoves: { body: Batch & { finished?: Moment }; reply: Game };
  deleteGame: { reply: unknown };
  createRace: { body: RaceInput & { name?: string; token?: string }; reply: Ticket };
  getRace: { reply: RaceSnapshot };
  changeRace: { body: { open: boolean }; reply: RaceSnapshot };
  deleteRace: { reply: unknown };
  watchRace: { reply: unknown };
  joinRace: Joining;
  leaveRace: Leaving;
  startRace: { reply: RaceSnapshot };
  replanRace: { body: RaceInput & { keepList?: boolean }; reply: RaceSnapshot };
  endRound: { reply: RaceSnapshot };
  getRaceGame: { query?: { puzzle?: "true" | "false" }; reply: Game };
  playRaceMoves: { body: Batch; reply: Game };
  joinRematch: { reply: Pick<Ticket, "id" | "seat"> };
  syncPlayer: { body: SyncRequest; reply: SyncReply };
  watchPlayer: { reply: unknown };
  createPlayerCode: { reply: { code: string; expiresAt: string } };
  movePlayer: { body: { into: string; cursor: string }; reply: unknown };
  unlinkDevice: { reply: unknown };
  deletePlayer: { reply: unknown };
  getCookie: { reply: BackupCookie };
  putCookie: { body: BackupCookie; reply: unknown };
  clearSiteData: { reply: unknown };
  createGroup: {
    body: {
      title: string;
      name?: string;
      language?: Language;
      list?: ListInput;
      class?: boolean;
      token?: string;
    };
    reply: Ticket;
  };
  getGroup: { query?: TableQuery; reply: GroupTable };
  changeGroup: { body: { title?: string; open?: boolean }; query?: TableQuery; reply: GroupTable };
  replaceToken: { body: { token: string }; reply: unknown };
  watchGroup: { reply: unknown };
  joinGroup: Joining & { body: { ifNameTaken?: IfNameTaken } };
  leaveGroup: Leaving;
  postResults: { body: { results: ResultInput[] }; query?: TableQuery; reply: GroupTable };
  deleteGroup: { reply: unknown };
  putList: { body: Schedule & { list: ListInput; mends?: Mend[] }; reply: GroupTable };
  deleteList: { reply: unknown };
  getMarks: { reply: Marks };
  postRoster: { body: { names: string[] }; reply: { members: Card[] } };
  renamePupil: { body: { name: string }; reply: unknown };
  mergePupil: { body: { into: number }; reply: unknown };
  replacePupilCode: { query?: NewCodeQuery; reply: Card };
  createKey: { query?: NewCodeQuery; reply: { key: string; made: string } };
  getCode: { reply: CodeKind };
  useCode: { reply: CodeTarget };
}

export type BodyOf<Name extends Operation> = Exchanges[Name] extends { body: infer Body } ? Body : never;
export type ReplyOf<Name extends Operation> = Exchanges[Name]["reply"];

type Placeholders<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

export type PathParts<Name extends Operation> = Record<
  Placeholders<(typeof OPERATIONS)[Name]["path"]>,
  string | number
>;

export function pathOf<Name extends Operation>(name: Name, parts: PathParts<Name>): string {
  return (
    API_ROOT + OPERATIONS[name].path.replace(/\{(\w+)\}/g, (_, part: keyof typeof parts) => `${parts[part]}`)
  );
}
