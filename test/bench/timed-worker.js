// The built Worker, with a header that tells how long it worked. Outside Cloudflare the clock runs during a request.
import app, { GroupObject as BuiltGroup } from "../../dist/worker/index.js";

export { CodeObject, GameObject, PlayerObject, RaceObject } from "../../dist/worker/index.js";

/** No request can give a group results that are weeks old. */
export class GroupObject extends BuiltGroup {
  fill(rows) {
    for (const [key, value] of Object.entries(rows)) this.ctx.storage.kv.put(key, value);
  }
}

const NAMESPACES = ["GAMES", "RACES", "PLAYERS", "GROUPS", "CODES"];

/** An object has a limit of its own, so the wait for it is left out. Copying what goes to and fro is counted. */
function untimed(namespace, leaveOut) {
  const call =
    (name, method) =>
    async (...input) => {
      structuredClone(input);
      const sent = performance.now();
      const answer = await namespace.getByName(name)[method](...input);
      leaveOut(performance.now() - sent);
      return structuredClone(answer instanceof Object ? { ...answer } : answer);
    };
  return { getByName: (name) => new Proxy({}, { get: (_, method) => call(name, method) }) };
}

export default {
  async fetch(request, env) {
    if (request.url.endsWith("/api/fill")) {
      const rows = await request.json();
      await env.GROUPS.getByName(rows.group.id).fill(rows);
      return Response.json({ status: 200 });
    }
    const buffered = new Request(request, { body: request.body && (await request.arrayBuffer()) });
    let waited = 0;
    const leaveOut = (ms) => (waited += ms);
    const objects = Object.fromEntries(NAMESPACES.map((name) => [name, untimed(env[name], leaveOut)]));
    const started = performance.now();
    const response = await app.fetch(buffered, { ...objects, ASSETS: env.ASSETS });
    const { byteLength: bytes } = await response.arrayBuffer();
    const ms = performance.now() - started - waited;
    return Response.json({ status: response.status, ms, bytes });
  },
};
