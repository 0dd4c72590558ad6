import { z } from "@hono/zod-openapi";
import type { BodyOf, ReplyOf } from "../../shared/api/operations.ts";
import { isDate } from "../../shared/dates.ts";
import { LEVELS } from "../../shared/engine/rules.ts";
import type { SavedList } from "../../shared/lists/saved.ts";
import {
  type ClassPlace,
  type GroupSeat,
  MAX_FORMER_TOKENS,
  PAGE_GAMES,
  type SyncReply,
  type SyncRequest,
} from "../../shared/people/player.ts";
import { parseName } from "../../shared/people/seat.ts";
import { parseTitle } from "../../shared/people/title.ts";
import { type SavedGame, SOURCES } from "../../shared/saved/game.ts";
import type { SavedPuzzle } from "../../shared/saved/puzzle.ts";
import { CodeSchema } from "../codes/schemas.ts";
import { DateSchema, IdSchema, MomentSchema, MovesSchema, PuzzleSchema } from "../games/schemas.ts";
import type { Checked } from "../http/body.ts";
import { ListSchema, Title } from "../list-schemas.ts";
import { Name, SeatNumber, Token } from "../seats/schemas.ts";

const PlayerId = IdSchema.describe("16 to 64 random of `A-Za-z0-9_-`. Whoever has it has the whole history");
const Device = IdSchema.describe("A random id that the device has made for itself");
const Cursor = z.string().regex(/^[0-9a-f]{12}(\.\d{1,15}){1,2}$/, "must be the cursor of an earlier reply");

export const PlayerParams = z.object({ id: PlayerId });
export const DeviceParams = PlayerParams.extend({ device: Device });
export const DeviceQuery = z.object({
  device: Device.optional().describe(
    "The same as in your syncs, or the socket tells of your own changes too",
  ),
});

const SavedGameSchema: Checked<SavedGame> = z
  .strictObject({
    id: IdSchema,
    puzzle: PuzzleSchema,
    moves: MovesSchema,
    source: z.enum(SOURCES),
    date: DateSchema.optional().describe("A daily's date. Other games have none"),
    level: z.enum(LEVELS).optional(),
    started: MomentSchema,
    finished: MomentSchema.optional(),
    seconds: z.int().optional().describe("How long its board was on screen unfinished"),
    forkOf: IdSchema.describe("For a fork, the id that it came from").optional(),
  })
  .openapi("SavedGame", {
    description:
      "A game as in an export. Its puzzle has every scramble, and it has `finished` only when its moves end it. When one copy's moves extend another's, the merge has the longer moves, the earlier `started` and `finished`, and the larger `seconds`. `source`, `date` and `level` stay as stored, unless the stored `source` is `link`.",
  });

const MEMBERSHIP = {
  group: IdSchema.describe("The group's id"),
  token: Token,
  former: z
    .array(Token)
    .min(1)
    .max(MAX_FORMER_TOKENS)
    .optional()
    .describe(
      "The tokens that `token` has replaced, the first one first. The first identifies the membership. Of two copies the one with the later token stands, and only a copy with that token can end it",
    ),
  since: DateSchema.refine(isDate, "must be a date").describe("The player's date on joining"),
  confirmed: z
    .literal(true)
    .optional()
    .describe("The group has known this membership, and would remember taking it back"),
  ended: z
    .literal(true)
    .optional()
    .describe("The player has left, or the group has gone. It is never undone"),
};

const GroupSeatSchema: Checked<GroupSeat> = z
  .strictObject({ ...MEMBERSHIP, seat: SeatNumber.min(0) })
  .openapi("GroupSeat");

const ClassPlaceSchema: Checked<ClassPlace> = z
  .strictObject({
    ...MEMBERSHIP,
    title: Title.refine((title) => parseTitle(title).ok, "must be a class's title")
      .optional()
      .describe("An ended place has neither this nor `pupil`"),
    pupil: z
      .strictObject({
        seat: SeatNumber.min(0),
        name: Name.refine((name) => parseName(name).ok, "must be a member's name")
          .optional()
          .describe(
            "The app leaves it out, so that a teacher who erases a name erases the server's only copy",
          ),
        keepsSeat: z
          .literal(true)
          .optional()
          .describe("Deleting a device's data leaves this pupil in the class"),
      })
      .optional()
      .describe("Without it, `token` is the owner's"),
  })
  .refine(({ title, ended }) => ended || title !== undefined, { path: ["title"], message: "is missing" })
  .openapi("ClassPlace");

const KEPT = {
  id: IdSchema,
  made: z.string().describe("In UTC, to the millisecond").openapi({ format: "date-time" }),
};

const SavedListSchema: Checked<SavedList> = z
  .strictObject({ ...KEPT, list: ListSchema.optional() })
  .openapi("SavedList", {
    description:
      "It never changes. Without `list` it has ended for good, so an edit ends one and makes another.",
  });

const SavedPuzzleSchema = z
  .strictObject({ ...KEPT, puzzle: PuzzleSchema.optional() })
  .openapi("SavedPuzzle", {
    description: "A riddle, In And Out or Jumble that the player has made. It ends as a list does.",
  }) as Checked<SavedPuzzle>;

export const SyncRequestSchema: Checked<SyncRequest> = z.strictObject({
  since: Cursor.optional().describe("The last reply's `cursor`. Without it, everything is new"),
  games: z.array(z.compile(SavedGameSchema)).optional(),
  seats: z.array(z.compile(GroupSeatSchema)).optional(),
  lists: z.array(z.compile(SavedListSchema)).optional(),
  puzzles: z.array(z.compile(SavedPuzzleSchema)).optional(),
  places: z.array(z.compile(ClassPlaceSchema)).optional(),
  device: Device.optional(),
  leaving: z
    .literal(true)
    .optional()
    .describe("`device` unlinks, and is never counted again. The reply's `devices` are those that remain"),
});

export const SyncReplySchema: Checked<SyncReply> = z
  .strictObject({
    cursor: Cursor,
    games: z.array(SavedGameSchema).describe(`${PAGE_GAMES} at most. What you have just sent comes back too`),
    seats: z.array(GroupSeatSchema),
    lists: z.array(SavedListSchema),
    puzzles: z.array(SavedPuzzleSchema),
    places: z.array(ClassPlaceSchema),
    more: z.boolean().describe("Whether to ask again at once, with this `cursor`"),
    left: z.int().describe("How many games, seats, lists, puzzles and places are still to come"),
    restarted: z
      .boolean()
      .describe("The player does not know `since`, and starts from the beginning: send everything again"),
    devices: z.int().describe("How many have synced and not unlinked. Clients that name none count as one"),
    alone: z
      .boolean()
      .describe(
        "No second device is linked, and none is expected any more. One is expected for 15 minutes after a code is made. After an unknown cursor, one is expected until a device unlinks or another code goes unused",
      ),
    watched: z.boolean().describe("Another device has a socket that opened or pinged in the last 60 seconds"),
  })
  .openapi("Changes");

export const PlayerCodeSchema: Checked<ReplyOf<"createPlayerCode">> = z.strictObject({
  code: CodeSchema,
  expiresAt: z.string().openapi({ format: "date-time" }),
});

export const MergeSchema: Checked<BodyOf<"movePlayer">> = z.strictObject({
  into: PlayerId.describe("The other player, whose id must sort before this one's"),
  cursor: Cursor.describe("Proves that the caller holds everything"),
});
