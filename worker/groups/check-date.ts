import { excerpt } from "../../shared/api/quote.ts";
import { isDate } from "../../shared/dates.ts";
import { ProblemError } from "../http/problem.ts";

export function checkDate(asked: string | undefined): string | undefined {
  if (asked === undefined || isDate(asked)) return asked;
  throw new ProblemError("invalid-date", { code: "not-a-date", text: excerpt(asked) });
}
