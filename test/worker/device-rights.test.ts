// The app's own sync against the real Worker, since it is the app that takes these rights back.
import { exports } from "cloudflare:workers";
import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { Database } from "../../web/storage/database.ts";
import { saveGame } from "../../web/storage/games.ts";
import { createApi } from "../../web/sync/api.ts";
import { Sync } from "../../web/sync/sync.ts";
import { begun } from "../web/simulation/fixtures.ts";
import { MemoryDisk } from "../web/simulation/memory-disk.ts";
import { call } from "./client.ts";
import { saved, sync, synced } from "./player-client.ts";
import { cellsUnder } from "./rights-tables.ts";

const randomId = () => crypto.randomUUID();
const api = createApi((path, { signal: _, ...init }) =>
  exports.default.fetch(`https://example.com${path}`, init),
);
const showCode = async (player) => (await call("POST", `/players/${player}/codes`)).body.code;

async function deviceOf(player) {
  const [disk, firstId] = [new MemoryDisk(), randomId()];
  const database = new Database(disk);
  const app = new Sync({
    api,
    database,
    isHidden: signal(false),
    shownId: signal(),
    today: () => "",
    randomId,
  });
  await app.link(player, randomId());
  await app.catchUp();
  return {
    app,
    database,
    secrets: () => ({ player: disk.link.players[0], game: disk.rows("games")[0].id }),
    async play(text) {
      const game = await saveGame(database, begun(text, firstId));
      await Promise.all([app.catchUp(), app.sender.drain(`game/${game.id}`)]);
    },
  };
}

async function secretsBehind(code) {
  const { id: player } = (await call("POST", `/codes/${code}`)).body;
  return { player, game: player && (await sync(player)).body.games?.[0].id };
}

/** Each gives a way to learn the ids that this someone has, once the owner has played on. */
const PEOPLE = {
  "Linked device": (_, other) => other.secrets,
  "Device that left": async (_, other) => {
    expect(await other.app.unlink()).toBe("done");
    return other.secrets;
  },
  "Unlinked device": async (owner, other) => {
    const kept = other.secrets();
    expect(await owner.app.unlinkOthers()).toBe("done");
    await owner.app.link(randomId(), randomId());
    return () => kept;
  },
  "Newest link code": async (owner) => {
    const code = await showCode(owner.secrets().player);
    return () => secretsBehind(code);
  },
  "Earlier link code": async (owner) => {
    const [code] = [await showCode(owner.secrets().player), await showCode(owner.secrets().player)];
    return () => secretsBehind(code);
  },
  "Code from before unlinking": async (owner, other) => {
    const code = await showCode(owner.secrets().player);
    await other.app.unlink();
    return () => secretsBehind(code);
  },
};

const gameOf = ({ game }) => call("GET", `/games/${game}`);

/** Each tries it with those ids, and gives whether it had its effect on the owner's. */
const DEEDS = {
  "Read the history": async ({ player }, { game }) => (await sync(player)).text.includes(game),
  "Add to the history": async ({ player }, owner) => {
    await sync(player, { games: [saved()] });
    return (await synced(owner.player)).games.length > 1;
  },
  "Link another device": async ({ player }, owner) =>
    (await secretsBehind(await showCode(player))).player === owner.player,
  "Delete the history": async ({ player }, owner) => {
    await call("DELETE", `/players/${player}`);
    return (await sync(owner.player)).status === 410;
  },
  "Watch a game in progress": async (theirs) => (await gameOf(theirs)).body.moves?.length === 2,
  "Play it or give it up": async ({ game }, owner) => {
    await call("POST", `/games/${game}/moves`, { moves: [{ action: "give-up" }] });
    return (await gameOf(owner)).body.status !== "playing";
  },
  "Delete that game": async ({ game }, owner) => {
    await call("DELETE", `/games/${game}`);
    return (await gameOf(owner)).status === 404;
  },
};

test.each(cellsUnder("With a player"))("%s, %s: %s", async (row, column, cell) => {
  const player = randomId();
  // With a third, the owner is not alone when the other has left.
  const [owner, other, third] = [await deviceOf(player), await deviceOf(player), await deviceOf(player)];
  await owner.play("c");
  await other.app.catchUp();
  const secrets = await PEOPLE[column](owner, other);
  await owner.play("ca");
  expect((await gameOf(owner.secrets())).body.moves).toHaveLength(2);
  for (const { app } of [owner, other, third]) await app.sender.pause(new Promise(() => {}));
  expect((await DEEDS[row](await secrets(), owner.secrets())) ? "yes" : "no").toBe(cell);
});
