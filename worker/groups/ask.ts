import type { TypedResponse } from "hono";
import type { GroupTable } from "../../shared/people/group.ts";
import type { ApiContext } from "../env.ts";
import { ask, type Outcome } from "../outcome.ts";
import type { GroupObject, TableJson } from "./object.ts";

export function askGroup<Value>(
  { env }: ApiContext,
  id: string,
  call: (group: DurableObjectStub<GroupObject>) => Promise<Outcome<Value>>,
): Promise<Value> {
  return ask(env.GROUPS, id, call);
}

export function sendTable<Status extends 200 | 201>(
  context: ApiContext,
  table: TableJson,
  status: Status,
): TypedResponse<GroupTable, Status, "json"> {
  // Hono cannot know the type of JSON that is text already.
  return context.body(table, status, { "content-type": "application/json" }) as never;
}
