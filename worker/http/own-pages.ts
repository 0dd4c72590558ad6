import type { MiddlewareHandler } from "hono";
import { ProblemError } from "./problem.ts";

/** Over plain HTTP a browser sends no `Sec-Fetch-Site`, but names any other origin that asks. */
export const ownPagesOnly: MiddlewareHandler = ({ req }, next) => {
  const own = new URL(req.url).origin;
  const site = req.header("sec-fetch-site");
  if (site ? site === "same-origin" : (req.header("origin") ?? own) === own) return next();
  throw new ProblemError("forbidden", { code: "other-origin" });
};
