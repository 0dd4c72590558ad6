import { dateAt } from "../../../shared/dates.ts";
import { ClassLists } from "../../../worker/classes/lists.ts";
import { Teacher } from "../../../worker/classes/teacher.ts";
import { Group } from "../../../worker/groups/group.ts";
import { RECORD_KEY } from "../../../worker/groups/record.ts";
import { scoreDailies } from "../../../worker/groups/score.ts";
import { ProblemError } from "../../../worker/http/problem.ts";
import { problem, response } from "./responses.ts";

/** The group routes over the real `Group` and the real scoring, without the Workers runtime. */
export class Groups {
  held = new Map();
  deleted = new Set();
  requests = 0;
  #rows = new Map();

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
  create({ token, title, name, list, class: isClass, language = "en" }) {
    const id = `group-of-${token}`;
    if (this.deleted.has(id)) throw new ProblemError("gone", { code: "group-not-found", deleted: true });
    if (!this.held.has(id)) {
      const record = { id, title, language, ownerToken: token, seats: [], nextSeat: 0, activeAt: Date.now() };
      this.#load(id, [[RECORD_KEY, record]], list);
      if (isClass) this.held.get(id).becomeClass();
      if (name) this.held.get(id).join({ name, token }, Date.now());
    }
    return { id, token, seat: name && 0 };
  }

  /** Every member, with their results on that date or that list, as the owner sees them. */
  members(id, date, list) {
    const group = this.held.get(id);
    return group.table(date, group.record.ownerToken, Date.now(), list).members;
  }

  /** What the class's owner can do, from a device that is not simulated. */
  teacher(id) {
    const group = this.held.get(id);
    return new Teacher(group, group.record.ownerToken, Date.now());
  }

  setList(id, listId, list, { mends = [], ...schedule } = {}) {
    this.teacher(id).putList(listId, { list, schedule, mends });
  }

  delete(id) {
    this.held.delete(id);
    this.deleted.add(id);
  }

  /** Gives the function that restores it. */
  backUp() {
    const copy = structuredClone([...this.held.keys()].map((id) => [id, [...this.#rows.get(id)]]));
    const deleted = [...this.deleted];
    return () => {
      this.held.clear();
      this.deleted = new Set(deleted);
      for (const [id, rows] of copy) this.#load(id, rows);
    };
  }

  #load(id, entries, first) {
    const rows = new Map(entries);
    const list = ({ prefix }) => [...rows].filter(([key]) => key.startsWith(prefix));
    this.#rows.set(id, rows);
    const storage = Object.assign(rows, { put: rows.set, list });
    if (first) ClassLists.start(storage, first);
    this.held.set(id, new Group(storage, rows.get(RECORD_KEY)));
  }

  async #act({ method, id, action, part, query, token, body }) {
    if (!id) return this.create(body);
    const group = this.held.get(id);
    const now = Date.now();
    if (!group)
      throw new ProblemError("not-found", {
        code: "group-not-found",
        deleted: this.deleted.has(id) || undefined,
      });
    if (method === "DELETE") {
      if (!action) group.checkOwner(token);
      if (!action || !group.leave(token, Number(part), query.forget === "true", now)) this.delete(id);
      return undefined;
    }
    if (action === "lists") {
      const { list, ...schedule } = body;
      group.checkOwner(token);
      this.setList(id, part, list, schedule);
      return group.table(dateAt(now, 0), token, now, part);
    }
    if (action === "token") return group.replaceToken(token, body.token, now);
    if (action === "members") return { token: body.token, seat: group.join(body, now, body.ifNameTaken) };
    if (action === "results") {
      group.authenticate(token);
      if (group.classroom) group.addWords(token, body.results, now, query.list);
      else group.addDailies(token, await scoreDailies(body.results, group.record.language, now), now);
    }
    return group.table(query.date ?? dateAt(now, 0), token, now, query.list);
  }
}
