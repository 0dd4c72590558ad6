import { z } from "@hono/zod-openapi";
import type { BodyOf, ReplyOf } from "../../shared/api/operations.ts";
import { type GroupTable, KEPT_WEEKS, TOP_POINTS } from "../../shared/people/group.ts";
import { MAX_SECONDS } from "../../shared/saved/game.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { CodeSchema } from "../codes/schemas.ts";
import { DateSchema, IdSchema, MomentSchema, MovesSchema, PuzzleSchema } from "../games/schemas.ts";
import type { Checked } from "../http/body.ts";
import { ListSchema, NewListSchema, Title } from "../list-schemas.ts";
import { ForgetParam, MakersToken, Name, SeatNumber, SeatParam, Token } from "../seats/schemas.ts";

const GroupId = IdSchema.describe(
  "The group's id. While the group is open, whoever has it can join, and see a class's list or another group's table",
);

export const GroupParams = z.object({ id: GroupId });
export const MemberParams = GroupParams.extend({ seat: SeatParam });
export const TableQuery = z.object({
  date: DateSchema.optional().describe("With `?date=2026-03-09`, the table of that date"),
});
export const LeaveQuery = z.object({
  forget: ForgetParam.describe(
    "With `?forget=true`, an owner who leaves hands the group to its oldest seat, or deletes it if there is none or it is a class",
  ),
});

export const NewGroupSchema: Checked<BodyOf<"createGroup">> = z.strictObject({
  title: Title,
  name: Name.optional(),
  language: z
    .enum(LANGUAGES)
    .optional()
    .describe("Whose dailies it follows, `en` if left out. Only `en` has the riddle. A class has its list's"),
  list: NewListSchema.optional(),
  token: MakersToken,
});

const Open = z
  .boolean()
  .describe("A closed group takes no newcomer, and shows nothing without a token that it knows");

export const ChangeSchema: Checked<BodyOf<"changeGroup">> = z.strictObject({
  title: Title.optional(),
  open: Open.optional(),
});

export const NewTokenSchema: Checked<BodyOf<"replaceToken">> = z.strictObject({ token: Token });

export const OwnerSchema: Checked<ReplyOf<"createGroup">> = z.strictObject({
  id: GroupId,
  code: CodeSchema,
  token: Token.describe("The owner's, and their seat's"),
  seat: SeatNumber.optional(),
});

const ResultSchema = z
  .strictObject({
    puzzle: PuzzleSchema,
    moves: MovesSchema,
    date: DateSchema.optional().describe(
      "The daily's date, which a group of dailies needs and a class does not",
    ),
    seconds: z.int().min(0).max(MAX_SECONDS).optional(),
    finished: MomentSchema.optional(),
  })
  .openapi("GroupResult");

export const ResultsSchema: Checked<BodyOf<"postResults">> = z.strictObject({
  results: z.array(z.compile(ResultSchema)),
});

const ScoreSchema = z
  .strictObject({
    status: z.enum(["won", "lost"]),
    mistakes: z.int(),
    hints: z.int(),
    seconds: z.int().optional(),
    points: z
      .int()
      .describe(`For a win, ${TOP_POINTS} less mistakes and hints, and at least 1. For a loss or a climb, 0`),
    height: z.int().optional().describe("Only in a climb: how many of its steps were solved"),
    steps: z.int().optional().describe("Only in a climb: how many steps it has"),
    lives: z.int().optional().describe("Only in a climb: the lives that were left at its end"),
  })
  .openapi("Score");

const MemberSchema = z
  .strictObject({
    seat: SeatNumber,
    name: Name,
    week: z.int().describe("Points from Monday to Sunday, or over the whole of a list"),
    rank: z
      .int()
      .describe(
        "In that week, from 1. Fewer seconds break a tie, and an unknown time comes last. Climbs do not count. Only the members shown are ranked",
      ),
    results: z
      .record(z.string(), ScoreSchema)
      .describe("That date's, by game. In a class, all of them, by word"),
  })
  .openapi("Member");

export const GroupSchema: Checked<GroupTable> = z
  .strictObject({
    id: GroupId,
    title: Title,
    language: z.enum(LANGUAGES),
    code: CodeSchema,
    open: Open,
    expires: DateSchema.describe("The date in UTC on which the group expires, unless it is used before"),
    date: DateSchema,
    list: ListSchema.optional(),
    members: z
      .array(MemberSchema)
      .describe(
        "The best of the week first. A class shows all to its owner, a member only that member, and others none",
      ),
    pastWeeks: z
      .array(z.strictObject({ monday: DateSchema, points: z.int(), seats: z.array(SeatNumber) }))
      .describe(
        `The winners of earlier weeks that are over everywhere, the latest first. They never change, except that \`seats\` loses whoever has left. Results are kept for ${KEPT_WEEKS} weeks`,
      ),
    owner: z.int().optional().describe("The owner's seat, if it is among `members`"),
    you: z
      .strictObject({ seat: SeatNumber.optional(), isOwner: z.boolean() })
      .optional()
      .describe("Only with a token that the group knows"),
    played: z
      .record(z.string(), z.array(z.string()))
      .optional()
      .describe(
        "With a seat's token in a group of dailies: the games that it has a result for, by each date that still takes results",
      ),
    revoked: z
      .enum(["removed", "left", "replaced"])
      .optional()
      .describe("Only with a token that the group has taken back"),
  })
  .openapi("Group", {
    description: "A group's table on one date. It holds no letter of any daily. Only a class has a `list`.",
  });
