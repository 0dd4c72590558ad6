import { z } from "@hono/zod-openapi";
import type { HonoRequest } from "hono";
import type { BodyOf, ReplyOf } from "../../shared/api/operations.ts";
import { MAX_NAME_LENGTH } from "../../shared/people/seat.ts";
import { IdSchema } from "../games/schemas.ts";
import type { Checked } from "../http/body.ts";

export const SEAT_TOKEN = "seatToken";
/** The security of a route that needs the bearer token of a seat. */
export const NEEDS_SEAT = [{ [SEAT_TOKEN]: [] }];

export const EXAMPLE_TOKEN = "c07e5b92d4a1483f86f2be390d7c15a8";

export function bearerToken({ req }: { req: HonoRequest }): string | undefined {
  return /^Bearer +(\S+)$/i.exec(req.header("authorization") ?? "")?.[1];
}

export const Token = IdSchema.describe("16 to 64 of `A-Za-z0-9_-`. Whoever has it holds the seat");
export const MakersToken = IdSchema.optional().describe(
  "A random token of your own, which makes the request safe to repeat: the same token gets the same reply, and makes nothing new, even if its maker has left. Once the race or group has ended, the token makes a new one with the same id and another code, unless the group took that token back or was deleted",
);
export const Name = z
  .string()
  .describe(
    `1 to ${MAX_NAME_LENGTH} characters, which everyone with the race's or group's id can read. It is trimmed and put in NFC, and its length is counted in code points. One must be visible, and none may be a control character or a bidirectional override`,
  );
export const SeatNumber = z.int().describe("From 0. A number is never used again in the same race or group");
export const SeatParam = z
  .string()
  .regex(/^\d{1,9}$/, "must be a seat's number")
  .describe("The seat's number");

export const ForgetParam = z
  // Of several, the first counts.
  .preprocess((given) => [given].flat()[0], z.enum(["true", "false"]))
  .optional();

export const NewcomerSchema: Checked<BodyOf<"joinRace">> = z.strictObject({
  name: Name,
  token: Token.optional(),
});
export const NEWCOMERS = {
  "A name": { name: "Guest" },
  "With a token of your own": { name: "Guest", token: EXAMPLE_TOKEN },
};
export const GuestSeatSchema: Checked<ReplyOf<"joinRace">> = z.strictObject({
  token: Token,
  seat: SeatNumber,
});
