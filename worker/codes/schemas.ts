import { z } from "@hono/zod-openapi";
import { CODE_KINDS, type CodeKind, type CodeTarget } from "../../shared/people/code.ts";
import { IdSchema } from "../games/schemas.ts";
import type { Checked } from "../http/body.ts";

export const CodeSchema = z.string().describe("8 characters, as `ABCD-EFGH`, for `POST /codes/{code}`");
export const EXAMPLE_CODE = "K7MW-QX4D";

export const CodeParams = z.object({
  code: z.string().describe("In any case, with or without its dash or spaces"),
});

const Kind = z.enum(CODE_KINDS).describe("Kinds may be added");

export const TargetSchema: Checked<CodeTarget> = z.strictObject({
  kind: Kind,
  id: IdSchema.describe("The player's or the group's id, or that of a race's present round"),
});

export const KindSchema: Checked<CodeKind> = z.strictObject({
  kind: Kind,
  id: IdSchema.optional().describe(
    "The group's id, or that of a race's present round. A player's is not told",
  ),
});
