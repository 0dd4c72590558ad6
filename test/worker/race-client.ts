import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env, exports } from "cloudflare:workers";
import { afterEach, beforeEach, expect, vi } from "vitest";
import { addressOf } from "../../shared/people/race.ts";
import { call, letters } from "./client.ts";

// In the future, so that no alarm rings by itself.
export const OPENED_AT = Date.UTC(2099, 0, 1);
export const GIVE_UP = { action: "give-up" };

export function useStoppedClock() {
  beforeEach(() => vi.setSystemTime(OPENED_AT));
  afterEach(() => vi.useRealTimers());
}

export const pass = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
export const stub = (id) => env.RACES.getByName(addressOf(id).base);

export const stored = (id) =>
  runInDurableObject(stub(id), async (_, { storage }) => ({
    rows: Object.fromEntries(storage.kv.list()),
    alarm: await storage.getAlarm(),
  }));

/** Moves the clock to the alarm, and rings it in an object that has lost its memory. */
export async function ringAt(id, time) {
  expect((await stored(id)).alarm).toBe(time);
  await evictDurableObject(stub(id));
  vi.setSystemTime(time);
  expect(await runDurableObjectAlarm(stub(id))).toBe(true);
}

/** A client of one race, with a seat's token or without. */
export function seated(id, { token, seat } = {}, headers = {}) {
  const send = (method, path, body) =>
    call(method, `/races/${id}${path}`, body, {
      ...headers,
      ...(token && { authorization: `Bearer ${token}` }),
    });
  return {
    token,
    seat,
    read: () => send("GET", ""),
    erase: () => send("DELETE", ""),
    setOpen: (open) => send("PATCH", "", { open }),
    start: () => send("POST", "/start"),
    end: () => send("POST", "/end"),
    replan: (settings) => send("POST", "/settings", settings),
    rematch: () => send("POST", "/rematch", {}),
    game: (query = "") => send("GET", `/game${query}`),
    move: (moves, base) => send("POST", "/moves", { base, moves }),
    leave: (which = seat, query = "") => send("DELETE", `/players/${which}${query}`),
  };
}

export const snapshot = async (id) => (await seated(id).read()).body;
export const join = (id, name, token) => call("POST", `/races/${id}/players`, { name, token });

export async function lobby(size = 2, game = "in-and-out") {
  const { status, body } = await call("POST", "/races", { game, name: "P0" });
  expect(status).toBe(201);
  const players = [seated(body.id, body)];
  while (players.length < size)
    players.push(seated(body.id, (await join(body.id, `P${players.length}`)).body));
  return { id: body.id, players };
}

/** A race in play, with its word read from storage: `hits` solve In And Out, and `misses` are not in the word. */
export async function running(size, game) {
  const race = await lobby(size, game);
  expect((await race.players[0].start()).status).toBe(200);
  pass(3);
  const { puzzle } = (await stored(race.id)).rows.race;
  const misses = [..."abcdefghijklmnopqrstuvwxyz"].filter((letter) => !puzzle.word.includes(letter));
  return { ...race, puzzle, hits: letters(new Set(puzzle.word)), misses: letters(misses) };
}

const isNewestSocketSeated = (id) =>
  runInDurableObject(stub(id), (_, state) => {
    const attachments = state
      .getWebSockets(`${addressOf(id).index}`)
      .map((socket) => socket.deserializeAttachment());
    return "seat" in attachments.sort((one, other) => other.arrival - one.arrival)[0];
  });

/** An open socket whose first snapshot has come. `next` gives the messages after it, in order. */
export async function listen(id, token, headers = {}) {
  const { webSocket } = await exports.default.fetch(`http://localhost/api/v1/races/${id}/live`, {
    headers: { ...headers, upgrade: "websocket" },
  });
  const texts = [];
  let taken = 0;
  let arrived = () => {};
  webSocket.addEventListener("message", ({ data }) => {
    texts.push(data);
    arrived();
  });
  const closed = new Promise((resolve) => webSocket.addEventListener("close", ({ code }) => resolve(code)));
  webSocket.accept();
  async function next() {
    if (taken === texts.length) await new Promise((resolve) => (arrived = resolve));
    const text = texts[taken++];
    return text === "pong" ? text : JSON.parse(text);
  }
  /** Everything that was sent before now and has not been taken. */
  async function drain() {
    webSocket.send("ping");
    const messages = [];
    for (let message = await next(); message !== "pong"; message = await next()) messages.push(message);
    return messages;
  }
  /** The first message from here on that passes a test. */
  async function until(isAwaited) {
    for (;;) {
      const message = await next();
      if (isAwaited(message)) return message;
    }
  }
  async function identify(own) {
    webSocket.send(JSON.stringify({ token: own }));
    // A pong proves nothing here, since the runtime sends it ahead of the object.
    while (!(await isNewestSocketSeated(id))) await scheduler.wait(1);
  }
  const first = await next();
  if (token) {
    await identify(token);
    await drain();
  }
  return { webSocket, texts, first, next, until, drain, identify, closed };
}
