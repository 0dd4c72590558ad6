import type { Ticket } from "../../shared/api/operations.ts";
import { claimCode } from "../codes/claim.ts";
import type { Env } from "../env.ts";
import { callObject } from "../objects/call.ts";
import { newId } from "../random.ts";
import { digestOf, type Receipt } from "./ticket.ts";

/** Makes the object, unless there is one by now. */
export type Create = (ticket: Ticket) => Promise<Receipt>;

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
  const options = { idempotent: true };
  const objects: { getByName(name: string): { receipt(): Promise<Receipt | undefined> } } =
    kind === "race" ? env.RACES : env.GROUPS;
  const earlier = chosen && (await callObject(objects, id, options, (object) => object.receipt()));
  if (earlier) return { id, code: earlier.code, token, seat: earlier.seat };
  const create = prepare();
  const claimed = await claimCode(env.CODES, { kind, id });
  const { code, seat } = await create({ id, code: claimed, token });
  // An overlapping request has made the object first, with another code.
  if (code !== claimed) await callObject(env.CODES, claimed, options, (object) => object.release(id));
  return { id, code, token, seat };
}
