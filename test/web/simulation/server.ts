import { earlier } from "../../../shared/dates.ts";
import { describeGame, withoutResult } from "../../../shared/engine/game.ts";
import { append } from "../../../shared/engine/log.ts";
import { restore } from "../../../shared/engine/referee.ts";
import { sameJson } from "../../../shared/json.ts";
import { byTrueTime } from "./clock.ts";
import { Groups } from "./groups.ts";
import { Players } from "./players.ts";
import { problem, response } from "./responses.ts";

/** The routes, without the Workers runtime. Those of games use the real append logic. */
export class Server {
  games = new Map();
  players = new Players();
  groups = new Groups();
  /** Called with each log that has grown. */
  onAppend = () => {};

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
    return byTrueTime(() =>
      request.kind === "games" ? this.#play(request) : this[request.kind].answer(request),
    );
  }

  #play({ method, id, body }) {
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
    if (method === "DELETE") {
      this.games.delete(id);
      return response(204);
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
