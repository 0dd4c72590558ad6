import { z } from "@hono/zod-openapi";
import type { BodyOf, ReplyOf } from "../../shared/api/operations.ts";
import { LIST_GAMES } from "../../shared/lists/list.ts";
import { IF_NAME_TAKEN, LIST_ID, type ListSummary } from "../../shared/people/class.ts";
import { type GroupTable, KEPT_WEEKS, TOP_POINTS } from "../../shared/people/group.ts";
import { MAX_SECONDS } from "../../shared/saved/game.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { CodeSchema } from "../codes/schemas.ts";
import {
  DailyDateSchema,
  DateSchema,
  IdSchema,
  MomentSchema,
  MovesSchema,
  PuzzleSchema,
} from "../games/schemas.ts";
import type { Checked } from "../http/body.ts";
import { ListSchema, NewListSchema, Title } from "../list-schemas.ts";
import { ForgetParam, MakersToken, Name, SeatNumber, SeatParam, Token } from "../seats/schemas.ts";

const GroupId = IdSchema.describe(
  "The group's id. While the group is open, whoever has it can join, and see a class's list or another group's table",
);

export const ListId = z
  .string()
  .regex(LIST_ID, "must be 1 to 64 of A-Za-z0-9_-")
  .describe("The id of a class's list: 1 to 64 of `A-Za-z0-9_-`");

export const GroupParams = z.object({ id: GroupId });
export const MemberParams = GroupParams.extend({ seat: SeatParam });
export const TableQuery = z.object({
  date: DailyDateSchema.optional().describe(
    "With `?date=2026-03-09`, the table of that date. `today` is the date in UTC",
  ),
  list: ListId.optional().describe(
    "In a class, with `?list=week-13`, that list. Otherwise the newest that has opened. A list is as new as its `opens`, or else the day it was added, and the one that started the class is the oldest",
  ),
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
    .describe(
      "Whose dailies it follows, `en` if left out. It never changes. Only `en` has the riddle. A class has its list's",
    ),
  list: NewListSchema.optional(),
  class: z.boolean().optional().describe("With `true` it is a class, even if it has no `list` yet"),
  token: MakersToken,
});

export const NewMemberSchema: Checked<BodyOf<"joinGroup">> = z.strictObject({
  name: Name,
  token: Token.optional(),
  ifNameTaken: z
    .enum(IF_NAME_TAKEN)
    .optional()
    .describe(
      "For a class that has a pupil of this name, apart from case, spacing and accents, or just one pupil with it as a first name. `refuse` gives 409. `share` joins that pupil's seat, to send results but see none, or gives 409 once that pupil has used a personal code. Left out, it makes another seat",
    ),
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
    date: DailyDateSchema.optional().describe(
      "The daily's date, or `today` in UTC, which a group of dailies needs and a class does not",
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
    tries: z.array(z.string()).optional().describe("Only in Spell: the wrong spellings, as they were typed"),
    mended: z
      .literal(true)
      .optional()
      .describe("The word was played before it was mended, and so has full points"),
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

export const ListSummarySchema: Checked<ListSummary> = z
  .strictObject({
    id: ListId,
    title: Title,
    opens: DateSchema.optional(),
    due: DateSchema.optional(),
    game: z.enum(LIST_GAMES),
    words: z.int().describe("How many it has"),
    version: z.string().describe("It changes whenever the list does, but not with its dates"),
    done: z
      .int()
      .optional()
      .describe("With a seat's token: how many of its words that seat has a result for"),
  })
  .openapi("ListSummary");

export const GroupSchema: Checked<GroupTable> = z
  .strictObject({
    id: GroupId,
    title: Title,
    language: z.enum(LANGUAGES),
    code: CodeSchema,
    open: Open,
    expires: DateSchema.describe("The date in UTC on which the group expires, unless it is used before"),
    date: DateSchema,
    lists: z
      .array(ListSummarySchema)
      .optional()
      .describe("Exactly in a class, with the oldest first. Only the owner sees those that have not opened"),
    listId: ListId.optional().describe(
      "The id of `list`. Both are missing while a class has no list to show",
    ),
    list: ListSchema.optional(),
    done: z
      .array(z.string())
      .optional()
      .describe("With a seat's token: the words of `list` that it has a result for"),
    deletedLists: z
      .array(ListId)
      .optional()
      .describe("With the owner's token: the ids of the last 120 lists that were deleted"),
    keyMade: z
      .string()
      .optional()
      .describe("With the owner's token: the instant at which the teacher's key was made"),
    members: z
      .array(MemberSchema)
      .describe(
        "The best of the week first. A class shows all to its owner, a member only that member, and others none",
      ),
    pastWeeks: z
      .array(z.strictObject({ monday: DateSchema, points: z.int(), seats: z.array(SeatNumber) }))
      .describe(
        `The winners of earlier weeks that are over everywhere, the latest first. They never change, except that \`seats\` loses whoever has left. A week with no points, or no longer kept whole, is left out, and a class has none. Results are kept for ${KEPT_WEEKS} weeks`,
      ),
    owner: z.int().optional().describe("The owner's seat, if it is among `members`"),
    you: z
      .strictObject({
        seat: SeatNumber.optional(),
        isOwner: z.boolean(),
        isShared: z
          .literal(true)
          .optional()
          .describe("The token only shares a pupil's name, and so sees no points or results"),
      })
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
    description: "A group's table on one date. It holds no letter of any daily. Only a class has `lists`.",
  });
