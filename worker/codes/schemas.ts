import { z } from "@hono/zod-openapi";
import { CODE_KINDS, type CodeTarget } from "../../shared/people/code.ts";
import { IdSchema } from "../games/schemas.ts";
import type { Checked } from "../http/body.ts";

export const CodeSchema = z.string().describe("8 characters, as `ABCD-EFGH`, for `POST /codes/{code}`");
export const EXAMPLE_CODE = "K7MW-QX4D";

export const TargetSchema: Checked<CodeTarget> = z.strictObject({
  kind: z.enum(CODE_KINDS).describe("Kinds may be added"),
  id: IdSchema.describe("The player's or the group's id, or that of a race's present round"),
});
