import { z } from "@hono/zod-openapi";
import type { BodyOf, ReplyOf } from "../../shared/api/operations.ts";
import { LEVELS, STATUSES } from "../../shared/engine/rules.ts";
import { RACE_GAMES, RACE_RANGES, type RaceSnapshot } from "../../shared/people/race.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { CodeSchema } from "../codes/schemas.ts";
import { IdSchema, PuzzleSchema } from "../games/schemas.ts";
import type { Checked } from "../http/body.ts";
import { NewListSchema } from "../list-schemas.ts";
import { ForgetParam, MakersToken, Name, SeatNumber, SeatParam, Token } from "../seats/schemas.ts";

const RaceId = IdSchema.describe(
  "The id of a race, or of one round of a party. Whoever has it can watch and join",
);
const time = (description: string): z.ZodString => z.string().openapi({ format: "date-time", description });

export const RaceParams = z.object({ id: RaceId });
export const SeatParams = RaceParams.extend({ seat: SeatParam });
export const LeaveQuery = z.object({
  forget: ForgetParam.describe(
    "With `?forget=true` and the seat's own token, its name and token are erased too, and so is a list that it supplied. In a plain race the result stays, under the name Former player. It also works after leaving",
  ),
});

export const GameQuery = z.object({
  puzzle: z
    .enum(["true", "false"])
    .optional()
    .describe("With `?puzzle=true`, a game that is won has its `puzzle` while others still play"),
});

function within(name: keyof typeof RACE_RANGES, meaning: string): z.ZodOptional<z.ZodInt> {
  const { min, max, usual } = RACE_RANGES[name];
  return z
    .int()
    .min(min)
    .max(max)
    .optional()
    .describe(`${meaning}: ${min} to ${max}, and ${usual} if left out`);
}

const SETTINGS = {
  game: z
    .enum(RACE_GAMES)
    .optional()
    .describe("Needed unless there is a list. A Spell list plays as `in-and-out`"),
  level: z.enum(LEVELS).optional().describe("`normal` if left out"),
  language: z.enum(LANGUAGES).optional().describe("The list's, or else `en`, if left out"),
  seats: within("seats", "How many may play"),
  rounds: within("rounds", "How many words, and no more than a list has"),
  seconds: within("seconds", "How long a round may last"),
  list: NewListSchema.optional(),
};

export const SettingsSchema: Checked<BodyOf<"replanRace">> = z.strictObject({
  ...SETTINGS,
  keepList: z.boolean().optional().describe("Keeps the party's present list, if `list` is left out"),
});
export const RaceChangeSchema: Checked<BodyOf<"changeRace">> = z.strictObject({
  open: z.boolean().describe("Whether newcomers may join"),
});
export const NewRaceSchema: Checked<BodyOf<"createRace">> = z.strictObject({
  ...SETTINGS,
  name: Name.optional(),
  token: MakersToken,
});

const Ticket = z.strictObject({ id: RaceId, code: CodeSchema, token: Token, seat: SeatNumber.optional() });
export const HostSeatSchema: Checked<ReplyOf<"createRace">> = Ticket;
export const RematchSeatSchema: Checked<ReplyOf<"joinRematch">> = Ticket.pick({ id: true, seat: true });

const flag = (description: string): z.ZodOptional<z.ZodLiteral<true>> =>
  z.literal(true).optional().describe(description);

const RacePlayerSchema = z
  .strictObject({
    seat: SeatNumber,
    name: Name,
    status: z.enum(STATUSES),
    filled: z.int().describe("How many places of the board the player has filled"),
    mistakes: z.int(),
    away: z.boolean(),
    points: z.int().describe("In all the rounds so far"),
    seconds: z.int().optional().describe("From the start, once the player has finished"),
    earned: z.int().optional().describe("The points of this round, once the player has finished"),
    cutOff: flag("The round ended before the player had finished"),
    rank: z
      .int()
      .optional()
      .describe(
        "In this round, from 1, once it is over. Solvers come first, by fewest mistakes and then by time, and the others follow by `filled`. Players who tie share a rank",
      ),
    standing: z.int().optional().describe("By points and then time, from 1, once the round is over"),
    spareMs: z
      .int()
      .optional()
      .describe("The time left on the clock at each win, which breaks a tie in `standing`"),
  })
  .openapi("RacePlayer");

export const RaceSchema: Checked<RaceSnapshot> = z
  .strictObject({
    id: RaceId,
    game: z.enum(RACE_GAMES),
    level: z.enum(LEVELS),
    language: z.enum(LANGUAGES),
    seats: z.int(),
    rounds: z.int(),
    seconds: z.int().describe("How long a round may last"),
    list: z.string().optional().describe("The title of the list that gives the words"),
    status: z.enum(["waiting", "playing", "over"]),
    party: flag("Everyone keeps their seat from one round, and one game, to the next"),
    roomCode: CodeSchema.optional(),
    closed: flag("The host lets nobody join"),
    round: z.int().describe("From 1"),
    host: z.int().optional().describe("The seat that may start the race. Missing when the host has none"),
    standIn: flag("That seat hosts until the race's maker is back"),
    now: time("The server's clock, to count down by"),
    startsAt: time("When play begins").optional(),
    endsAt: time("When unfinished games are given up").optional(),
    places: z.int().optional().describe("How many places the board has, once the race has started"),
    players: z.array(RacePlayerSchema),
    latecomers: z
      .array(z.strictObject({ seat: SeatNumber, name: Name }))
      .optional()
      .describe("Those who came too late for this round"),
    puzzle: PuzzleSchema.optional(),
    endedEarly: flag("Someone ended the round"),
    next: IdSchema.describe("The id of the next round, or of the rematch").optional(),
    nextAt: time("When the next round begins").optional(),
    latest: IdSchema.describe(
      "The id of the party's present round, when that is later than `next`",
    ).optional(),
  })
  .openapi("Race", { description: "A round's snapshot. `puzzle` is there only when the round is over." });
