import type { CodeKind } from "../../../shared/people/code.ts";
import { today } from "../../browser/clock.ts";
import { go } from "../../navigation/navigation.ts";
import { watchStaying } from "../../navigation/staying.ts";
import { showListsOf } from "../../session/homework.ts";
import { api } from "../../session/network.ts";
import { database } from "../../storage/device.ts";
import { serverDateOf } from "../../sync/api.ts";
import { readTable } from "../../sync/rights.ts";
import { adoptRight } from "../../sync/standing.ts";
import { devices as text } from "../../text/messages.ts";
import { failureOf } from "../../widgets/request.tsx";

/**
 * Opens a class with a pupil's personal code or a teacher's key, and returns any error message. Only the
 * token is stored, never the code.
 */
export async function enterClass({ id = "", token = "" }: CodeKind): Promise<string | undefined> {
  const hasStayed = watchStaying();
  const reply = await readTable(api, id, today.peek(), token);
  if (reply.kind !== "ok") return failureOf(reply);
  const table = reply.body;
  if (!table.you) return text.codeGone;
  const key = await database.write((transaction) =>
    adoptRight(transaction, token, table, serverDateOf(reply) ?? table.date),
  );
  if (!hasStayed()) return undefined;
  if (table.you.isOwner) go(`/groups/${id}`, { replace: true });
  else showListsOf(key, id);
  return undefined;
}
