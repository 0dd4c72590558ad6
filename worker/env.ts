import type { Context } from "hono";
import type { GameObject } from "./games/object.ts";

/** The bindings of wrangler.toml. */
export interface Env {
  GAMES: DurableObjectNamespace<GameObject>;
  /** Absent under `serve --no-rate-limit`. */
  CREATION_LIMIT?: RateLimit;
}

export type ApiContext = Context<{ Bindings: Env }>;
