import { DurableObject } from "cloudflare:workers";

/** The least that a game's object could do: one row written a request, and nothing read. */
export class GameObject extends DurableObject {
  #rows = 0;

  write(body) {
    this.ctx.storage.kv.put(`${this.#rows++}`, body);
    return "{}";
  }
}

export default {
  async fetch(request, env) {
    const id = request.url.split("/")[6];
    return new Response(await env.GAMES.getByName(id).write(await request.text()));
  },
};
