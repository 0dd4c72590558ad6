import type { GameObject } from "./games/object.ts";

/** The bindings of wrangler.toml. */
export interface Env {
  GAMES: DurableObjectNamespace<GameObject>;
}
