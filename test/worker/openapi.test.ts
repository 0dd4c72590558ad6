import { expect, test } from "vitest";
import { API_ROOT, OPERATIONS } from "../../shared/api/operations.ts";
import { PROBLEM_STATUS } from "../../shared/api/problem.ts";
import { DEALT_GAMES } from "../../shared/games/dealers.ts";
import { textOf } from "../../shared/games/texts.ts";
import { CAR, call, createOpen, createSealed, expectProblem, letters, read } from "./client.ts";
import { expectDocumented, faults, readDocument } from "./contract.ts";

const TEXT = { accept: "text/plain" };

test("the document is OpenAPI 3.1, and explains every error code", async () => {
  const { body } = await call("GET", "/openapi.json");
  expect(body.openapi).toBe("3.1.0");
  const { code } = body.components.schemas.Problem.properties;
  expect(code.enum).toEqual(Object.keys(PROBLEM_STATUS));
  expect(Object.keys(code["x-enum-descriptions"])).toEqual(code.enum);
});

test("every body and every game has an example, and each example fits its schema", async () => {
  const operations = Object.values((await readDocument()).paths).flatMap(Object.values);
  const media = operations
    .filter(({ operationId }) => !["getOpenApi", "getDocs"].includes(operationId))
    .flatMap(({ requestBody, responses }) => [requestBody, ...Object.values(responses)])
    .flatMap((part) => Object.values(part?.content ?? {}));
  expect(media).not.toEqual([]);
  for (const { schema, example, examples } of media) {
    const values = example ? [example] : Object.values(examples).map(({ value }) => value);
    expect(values).not.toEqual([]);
    for (const value of values) expect(await faults(schema, value)).toEqual([]);
  }
});

test("each example of a new game starts one", async () => {
  const { requestBody } = (await readDocument()).paths["/api/v1/games"].post;
  for (const { value } of Object.values(requestBody.content["application/json"].examples)) {
    expect((await call("POST", "/games", value)).status).toBe(201);
  }
});

test("the check of replies refuses what the document does not describe", async () => {
  const reply = await read(await createSealed());
  const check = (change) => expectDocumented("GET", "/api/v1/games/id", { ...reply, ...change });
  await check({});
  await expect(check({ status: 409 })).rejects.toThrow();
  await expect(check({ body: { ...reply.body, word: "car" } })).rejects.toThrow();
  await expect(check({ body: { ...reply.body, view: { ...reply.body.view, mode: 1 } } })).rejects.toThrow();
});

test.each(["/games", "/games/bad-id/moves", "/nowhere"])("a preflight for %s is allowed", async (path) => {
  const { status, headers } = await call("OPTIONS", path);
  expect(status).toBe(204);
  expect(headers.get("access-control-allow-methods")).toContain("DELETE");
  expect(headers.get("access-control-allow-headers")).toContain("Authorization,Content-Type");
});

test.each([
  ["/games", "POST"],
  ["/games/an-id", "GET, PUT, DELETE"],
  ["/nowhere", null],
])("OPTIONS %s allows %s", async (path, allow) => {
  expect((await call("OPTIONS", path)).headers.get("allow")).toBe(allow);
});

test("a query that is given twice is taken, and the document has it as an optional choice", async () => {
  const { id, token } = (await call("POST", "/races", { game: "jumble", name: "Host" })).body;
  const leave = (query) =>
    call("DELETE", `/races/${id}/players/0?${query}`, undefined, { authorization: `Bearer ${token}` });
  expectProblem(await leave("forget=maybe"), 400, "invalid-request", "forget must be one of true, false");
  expect((await leave("forget=true&forget=true")).status).toBe(204);
  const { parameters } = (await readDocument()).paths["/api/v1/races/{id}/players/{seat}"].delete;
  expect(parameters.at(-1)).toMatchObject({
    required: false,
    schema: { type: "string", enum: ["true", "false"] },
  });
});

test("HEAD is answered as GET is, without the body", async () => {
  expect(await call("HEAD", `/games/${await createOpen()}`)).toMatchObject({ status: 200, text: "" });
});

test.each(DEALT_GAMES)(
  "Accept: text/plain gives the terminal's board of %s, and a new game's id",
  async (game) => {
    const created = await call("POST", "/games", { game }, TEXT);
    const id = created.headers.get("location").split("/").at(-1);
    const board = `${textOf(game).board((await read(id)).body.view)}\n`;
    expect(created.text).toBe(`${board}\nid: ${id}\n`);
    expect((await call("GET", `/games/${id}`, undefined, TEXT)).text).toBe(board);
  },
);

test("the text of a finished game says how it ended, and an error stays JSON", async () => {
  const play = async (id, text) => call("POST", `/games/${id}/moves`, { moves: letters(text) }, TEXT);
  const id = await createSealed(CAR);
  expect((await play(id, "car")).text).toBe(
    `You have 5 guesses left\n[c, a, r]\n\nYou won the game\nSolution: car\n\n${(await read(id)).body.share}\n`,
  );
  expectProblem(await play(id, "x"), 422, "game-over", "it was won");
});

test.each([
  ["*/*", "application/json"],
  ["application/json, text/plain, */*", "application/json"],
  ["text/plain;q=0", "application/json"],
  ["application/json;q=0.5, Text/Plain", "text/plain; charset=utf-8"],
])("Accept: %s gets %s", async (accept, type) => {
  expect((await call("POST", "/games", CAR, { accept })).headers.get("content-type")).toBe(type);
});

test.each(["application/x-www-form-urlencoded", "text/plain", "application/json; charset=UTF-8", "a/b, c/d"])(
  "a body is JSON although it is labelled %s",
  async (type) => {
    const { body } = await call("POST", "/games", CAR, { "content-type": type, accept: "text/plain" });
    expect(body).toContain("[-, -, -]");
  },
);

test("a body is JSON with no label at all", async () => {
  expect((await call("POST", "/games", new TextEncoder().encode(JSON.stringify(CAR)), {})).status).toBe(201);
});

test("each operation that the app can ask for is served under its method and path", async () => {
  const { paths } = await readDocument();
  for (const [name, { method, path }] of Object.entries(OPERATIONS))
    expect(paths[API_ROOT + path][method].operationId).toBe(name);
});
