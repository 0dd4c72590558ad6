import { describe } from "../../../shared/api/english.ts";
import { PROBLEM_STATUS } from "../../../shared/api/problem.ts";
import { earlier } from "../../../shared/dates.ts";
import { describeGame, withoutResult } from "../../../shared/engine/game.ts";
import { append } from "../../../shared/engine/log.ts";
import { restore } from "../../../shared/engine/referee.ts";
import { sameJson } from "../../../shared/json.ts";

/** As much of a `Response` as the client reads. The real class would take most of a simulation's time. */
export function response(status, text, headers = {}) {
  return {
    status,
    ok: status < 300,
    headers: { get: (name) => headers[name] ?? null },
    json: async () => JSON.parse(text),
  };
}

export const portal = (status) => response(status, "<!doctype html><title>Sign in</title>");

export function problem(code, { reason, detail = reason ? describe(reason) : code, game, headers } = {}) {
  return response(PROBLEM_STATUS[code], JSON.stringify({ code, detail, reason, game }), headers);
}

/** The game routes over the real append logic, without the Workers runtime. */
export class Server {
  games = new Map();
  /** Called with each log that has grown. */
  onAppend = () => {};

  constructor(players?) {
    this.players = players;
  }

  create(id, puzzle, { moves = [], sealed = false } = {}) {
    this.games.set(id, { sealed, log: restore(puzzle, moves) });
  }

  moves(id) {
    return this.games.get(id)?.log.moves.map(withoutResult);
  }

  describe(id) {
    const { sealed, log, finished } = this.games.get(id);
    return { ...describeGame(id, sealed, log), finished };
  }

  answer(request) {
    const { method, kind, id, body } = request;
    if (kind === "players") return this.players.answer(request);
    const game = this.games.get(id);
    const reply = (status) => response(status, JSON.stringify(this.describe(id)));
    if (method === "PUT") {
      if (game)
        return game.sealed || !sameJson(game.log.state.puzzle, body.puzzle)
          ? problem("conflict")
          : reply(200);
      this.create(id, body.puzzle);
      return reply(201);
    }
    if (!game) return problem("not-found");
    if (method === "GET") return reply(200);
    const { log, added, failure } = append(game.log, body);
    game.log = log;
    if (!failure) game.finished = earlier(game.finished, body.finished);
    if (added.length > 0) this.onAppend(log);
    return failure ? problem(failure.code, { reason: failure.reason, game: this.describe(id) }) : reply(200);
  }
}
