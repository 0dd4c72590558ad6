import { exports } from "cloudflare:workers";
import { expect, test } from "vitest";
import { RULES_MARKDOWN } from "../../worker/docs/rules.ts";
import { call, createSealed, move } from "./client.ts";
import { readDocument } from "./contract.ts";

const ORIGIN = "https://words.example";
const get = (path) => exports.default.fetch(ORIGIN + path);
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);
const EXAMPLES = found(RULES_MARKDOWN, /`(\{".*?)`/g).map((json) => JSON.parse(json));

test("/llms.txt has a title, a summary, the rules, and then only lists of links to this site", async () => {
  const response = await get("/llms.txt");
  expect(response.headers.get("access-control-allow-origin")).toBe("*");
  const text = await response.text();
  const [opening, ...sections] = text.split(/^## .*\n\n/m);
  expect(opening).toMatch(/^# Pocketword\n\n> /);
  expect(opening).toContain(RULES_MARKDOWN);
  for (const section of sections) expect(section).toMatch(/^(- \[.+\]\(.+\): .+\n)+\n?$/);
  expect(new Set(found(text, /(https?:\/\/[^/]+)/g))).toEqual(new Set([ORIGIN]));
});

test("each example of a new game in the rules starts one", async () => {
  const bodies = EXAMPLES.filter(({ game }) => game);
  expect(bodies).not.toEqual([]);
  for (const body of bodies) expect(await call("POST", "/games", body)).toMatchObject({ status: 201 });
});

test("each example of a move in the rules is well formed", async () => {
  const moves = EXAMPLES.filter(({ game }) => !game).flatMap((example) => example.moves ?? example);
  expect(moves).not.toEqual([]);
  expect((await move(await createSealed(), moves)).body.code).toBe("move-refused");
});

test("/api/docs opens with a first game and the rules, and has each route once, with device sync last", async () => {
  const page = await (await get("/api/docs")).text();
  const headings = found(page, /<h2.*?>(.*?)</g);
  expect(headings.slice(0, 4)).toEqual(["A first game", "Rules", "Routes", "Games"]);
  expect(headings.slice(-3)).toEqual(["Device sync", "Errors", "Schemas"]);
  const operations = Object.values((await readDocument()).paths).flatMap(Object.values);
  expect(found(page, /<article id="([a-z]\w+)"/g).sort()).toEqual(
    operations.map(({ operationId }) => operationId).sort(),
  );
});

test("/api/docs gives the type of a map's values", async () => {
  const page = await (await get("/api/docs")).text();
  expect(page).toContain('map of <a href="#Score">Score</a>');
  expect(page).not.toMatch(/<dd>object</);
});
