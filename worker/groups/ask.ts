import { excerpt } from "../../shared/api/quote.ts";
import { isDate } from "../../shared/dates.ts";
import type { ApiContext } from "../env.ts";
import { ProblemError } from "../http/problem.ts";
import { ask, type Outcome } from "../outcome.ts";
import type { GroupObject } from "./object.ts";

export function askGroup<Value>(
  { env }: ApiContext,
  id: string,
  call: (group: DurableObjectStub<GroupObject>) => Promise<Outcome<Value>>,
): Promise<Value> {
  return ask(env.GROUPS, id, call);
}

export function checkDate(asked: string | undefined): string | undefined {
  if (asked === undefined || isDate(asked)) return asked;
  throw new ProblemError("invalid-date", { code: "not-a-date", text: excerpt(asked) });
}
