import type { Ticket } from "../../shared/api/operations.ts";
import { claimCode } from "../codes/claim.ts";
import { releaseCodes } from "../codes/held.ts";
import type { Env } from "../env.ts";
import { ProblemError } from "../http/problem.ts";
import { callObject } from "../objects/call.ts";
import { newId } from "../random.ts";
import { type Answer, digestOf } from "./ticket.ts";

/** Makes the object, unless there is one by now. */
export type Create = (ticket: Ticket) => Promise<Answer>;

/**
 * Makes a race or a group with its code, once for each token. `prepare` checks the rest of the request, which a
 * repeated one need not get right.
 */
export async function createOnce(
  env: Env,
  kind: "race" | "group",
  chosen: string | undefined,
  prepare: () => Create,
): Promise<Ticket> {
  const token = chosen ?? newId();
  const id = await digestOf(kind, token);
  const objects: { getByName(name: string): { receipt(token: string): Promise<Answer | undefined> } } =
    kind === "race" ? env.RACES : env.GROUPS;
  const earlier =
    chosen && (await callObject(objects, id, { idempotent: true }, (object) => object.receipt(token)));
  const ticketOf = (answer: Answer): Ticket => {
    if ("refusal" in answer) throw ProblemError.of(answer.refusal);
    return { id, code: answer.code, token, seat: answer.seat };
  };
  if (earlier) return ticketOf(earlier);
  const create = prepare();
  const claimed = await claimCode(env.CODES, { kind, id });
  const answer = await create({ id, code: claimed, token });
  // An overlapping request has made the object first, with another code.
  if ("refusal" in answer || answer.code !== claimed) await releaseCodes(env.CODES, id, [claimed]);
  return ticketOf(answer);
}
