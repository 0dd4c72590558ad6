import { Group } from "../../../worker/groups/group.ts";
import { LIST_KEY } from "../../../worker/groups/record.ts";
import { scoreDailies, scoreWords } from "../../../worker/groups/score.ts";
import { ProblemError } from "../../../worker/http/problem.ts";
import { problem, response } from "./responses.ts";

/** The group routes over the real `Group` and the real scoring, without the Workers runtime. */
export class Groups {
  held = new Map();
  requests = 0;

  async answer(request) {
    this.requests++;
    try {
      const body = await this.#act(request);
      return body ? response(200, JSON.stringify(body)) : response(204);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      return problem(error.problem.code, error.problem);
    }
  }

  /** As in the Worker, the token decides the id. */
  create({ token, title, name, list, language = "en" }) {
    const id = `group-of-${token}`;
    if (!this.held.has(id)) {
      const rows = new Map([[LIST_KEY, list]]);
      const storage = Object.assign(rows, { put: rows.set, list: () => [] });
      const record = { id, title, language, ownerToken: token, seats: [], nextSeat: 0, activeAt: Date.now() };
      this.held.set(id, new Group(storage, record));
      if (name) this.held.get(id).join({ name, token }, Date.now());
    }
    return { id, token, seat: name && 0 };
  }

  /** Every member, with their results on that date, as the owner sees them. */
  members(id, date) {
    const group = this.held.get(id);
    return group.table(date, group.record.ownerToken, Date.now()).members;
  }

  async #act({ method, id, action, part, query, token, body }) {
    if (!id) return this.create(body);
    const group = this.held.get(id);
    const now = Date.now();
    if (!group) throw new ProblemError("not-found", { code: "group-not-found" });
    if (method === "DELETE") {
      if (!action) group.checkOwner(token);
      if (!action || !group.leave(token, Number(part), query.forget === "true", now)) this.held.delete(id);
      return undefined;
    }
    if (action === "members") return { token: body.token, seat: group.join(body, now) };
    if (action === "results") {
      group.authenticate(token);
      if (group.list) group.addWords(token, await scoreWords(body.results, group.list), now);
      else group.addDailies(token, await scoreDailies(body.results, group.record.language, now), now);
    }
    return group.table(query.date, token, now);
  }
}
