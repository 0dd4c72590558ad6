import { z } from "@hono/zod-openapi";
import type { BodyOf, ReplyOf } from "../../shared/api/operations.ts";
import { MAX_ENTRIES } from "../../shared/lists/list.ts";
import type { Card, Marks } from "../../shared/people/class.ts";
import { MAX_MEMBERS } from "../../shared/people/group.ts";
import { DateSchema, IdSchema } from "../games/schemas.ts";
import { GroupParams, ListId, ListSummarySchema } from "../groups/schemas.ts";
import type { Checked } from "../http/body.ts";
import { NewListSchema } from "../list-schemas.ts";
import { Name, SeatNumber } from "../seats/schemas.ts";

export const ListParams = GroupParams.extend({ list: ListId });

export const NewCodeQuery = z.object({
  nonce: IdSchema.optional().describe(
    "With a random `?nonce=` of your own, 16 to 64 of `A-Za-z0-9_-`, a repeated request gets the same reply, and replaces nothing",
  ),
});

export const HomeworkSchema: Checked<BodyOf<"putList">> = z.strictObject({
  list: NewListSchema,
  opens: DateSchema.optional().describe("Until this date begins, the list is the owner's alone"),
  due: DateSchema.optional().describe("Results are still taken after it"),
  utcOffset: z
    .int()
    .min(-12 * 60)
    .max(14 * 60)
    .optional()
    .describe("The minutes by which the class's clocks are ahead of UTC when `opens` begins. 0 if left out"),
  mends: z
    .array(z.strictObject({ from: z.string(), to: z.string() }))
    .optional()
    .describe(
      `Up to ${MAX_ENTRIES} entries that this request corrects, each by its \`word\`. Whoever has a result for \`from\`, or sends one later, gets full points for \`to\`. If only a Spell entry's accents change, \`from\` and \`to\` are the same. A mend does nothing unless the request removes or respells \`from\``,
    ),
});

export const NamesSchema: Checked<BodyOf<"postRoster">> = z.strictObject({
  names: z.array(Name).describe(`Up to ${MAX_MEMBERS}`),
});

export const RenameSchema: Checked<BodyOf<"renamePupil">> = z.strictObject({ name: Name });

export const MergeSchema: Checked<BodyOf<"mergePupil">> = z.strictObject({
  into: z.int().min(0).describe("The seat that stays, with its name"),
});

export const CardSchema: Checked<Card> = z
  .strictObject({
    seat: SeatNumber,
    name: Name,
    code: z.string().describe("12 characters, as `ABCD-EFGH-JKMN`, for `POST /codes/{code}`"),
  })
  .openapi("Card", { description: "A pupil, with their personal code." });

export const RosterSchema: Checked<ReplyOf<"postRoster">> = z.strictObject({ members: z.array(CardSchema) });

export const KeySchema: Checked<ReplyOf<"createKey">> = z.strictObject({
  key: z.string().describe("20 characters, for `POST /codes/{code}`"),
  made: z.string().describe("The instant at which it was made"),
});

const MARK = { done: z.int().describe("How many words have a result"), points: z.int() };

export const MarksSchema: Checked<Marks> = z
  .strictObject({
    lists: z.array(ListSummarySchema).describe("The oldest first"),
    members: z.array(
      z.strictObject({
        seat: SeatNumber,
        name: Name,
        ...MARK,
        marks: z.array(z.strictObject(MARK)).describe("One for each of `lists`, in that order"),
      }),
    ),
  })
  .openapi("Marks", { description: "A class's members by its lists, with each member's totals." });
