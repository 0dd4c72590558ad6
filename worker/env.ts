import type { Context } from "hono";
import type { CodeObject } from "./codes/object.ts";
import type { GameObject } from "./games/object.ts";
import type { GroupObject } from "./groups/object.ts";
import type { PlayerObject } from "./players/object.ts";
import type { RaceObject } from "./races/object.ts";

/** The bindings of wrangler.toml. The rate limits are absent under `serve --no-rate-limit`. */
export interface Env {
  ASSETS: Fetcher;
  GAMES: DurableObjectNamespace<GameObject>;
  RACES: DurableObjectNamespace<RaceObject>;
  PLAYERS: DurableObjectNamespace<PlayerObject>;
  GROUPS: DurableObjectNamespace<GroupObject>;
  CODES: DurableObjectNamespace<CodeObject>;
  GAME_LIMIT?: RateLimit;
  PLAYER_LIMIT?: RateLimit;
  INVITATION_LIMIT?: RateLimit;
  LOOKUP_LIMIT?: RateLimit;
  WRONG_CODE_LIMIT?: RateLimit;
}

export interface HonoEnv {
  Bindings: Env;
}

export type ApiContext = Context<HonoEnv>;
