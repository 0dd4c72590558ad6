import { z } from "@hono/zod-openapi";
import { CODE_LENGTHS, type CodeKind, type CodeTarget } from "../../shared/people/code.ts";
import { IdSchema } from "../games/schemas.ts";
import type { Checked } from "../http/body.ts";

export const CodeSchema = z.string().describe("8 characters, as `ABCD-EFGH`, for `POST /codes/{code}`");
export const EXAMPLE_CODE = "K7MW-QX4D";

export const CodeParams = z.object({
  code: z
    .string()
    .describe(
      "8, 12 or 20 of `ABCDEFGHJKMNPQRSTUWXYZ3479`, in any case, with or without its dashes or spaces",
    ),
});

const Kind = z.enum(Object.keys(CODE_LENGTHS) as CodeTarget["kind"][]).describe("Kinds may be added");
const Token = IdSchema.optional().describe(
  "Only for a `seat`, the pupil's token, and for a `teacher`, the owner's",
);

export const TargetSchema: Checked<CodeTarget> = z.strictObject({
  kind: Kind,
  id: IdSchema.describe("The player's or the group's id, or that of a race's present round"),
  token: Token,
});

export const KindSchema: Checked<CodeKind> = z.strictObject({
  kind: Kind,
  id: IdSchema.optional().describe(
    "The group's id, or that of a race's present round. A player's is not told",
  ),
  token: Token,
});
