import { convertIPv6ToBinary, isIPv4MappedIPv6 } from "hono/utils/ipaddr";
import type { ApiContext } from "../env.ts";
import { ProblemError } from "./problem.ts";

/**
 * What one address may do in a minute, as in wrangler.toml: a binding does not tell its figures. Each kind is counted
 * apart, so that none can starve another. Players and lookups are sized for a school that arrives all at once.
 */
export const RATE_LIMITS = {
  GAME_LIMIT: 300,
  PLAYER_LIMIT: 2000,
  /** Races, groups, link codes, and a class's codes and key. */
  INVITATION_LIMIT: 300,
  LOOKUP_LIMIT: 3000,
  WRONG_CODE_LIMIT: 300,
};

export type LimitName = keyof typeof RATE_LIMITS;

const PERIOD_SECONDS = 60;

/**
 * Until when each sender that has used up its wrong codes is refused, with the earliest first. A binding cannot be
 * read without counting, so each isolate remembers the refusals that it has seen.
 */
const guessers = new Map<string, number>();

/** Cloudflare names the address on every request from outside, so only the host's own Workers have none. */
function senderOf({ req }: ApiContext): string | undefined {
  const address = req.header("cf-connecting-ip");
  if (!address?.includes(":")) return address;
  try {
    // One IPv6 subscriber has a whole /64 to take addresses from.
    const bits = convertIPv6ToBinary(address);
    return isIPv4MappedIPv6(bits) ? `${bits}` : `${bits >> 64n}/64`;
  } catch {
    return "not an address";
  }
}

function refusal(name: LimitName): ProblemError {
  const reason = { code: "too-many-games", max: RATE_LIMITS[name] } as const;
  return new ProblemError("rate-limited", reason, { "retry-after": `${PERIOD_SECONDS}` });
}

async function isWithin({ env }: ApiContext, name: LimitName, sender: string): Promise<boolean> {
  return (await env[name]?.limit({ key: sender }))?.success ?? true;
}

/** Counts a request against its sender's address, and refuses it if that is over the limit. */
export async function limitRate(context: ApiContext, name: LimitName): Promise<void> {
  const sender = senderOf(context);
  if (sender && !(await isWithin(context, name, sender))) throw refusal(name);
}

function refuseGuesser(sender: string): void {
  for (const [guesser, until] of guessers) {
    if (until > Date.now()) break;
    guessers.delete(guesser);
  }
  if (guessers.has(sender)) throw refusal("WRONG_CODE_LIMIT");
}

/**
 * Looks a code up. Only a code that names nothing uses up the small allowance. After that a right code is refused too,
 * or a guesser could go on and wait for the one reply that differs.
 */
export async function limitGuesses<Found>(
  context: ApiContext,
  lookUp: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  const sender = senderOf(context);
  if (!sender) return lookUp();
  refuseGuesser(sender);
  await limitRate(context, "LOOKUP_LIMIT");
  const found = await lookUp();
  const isOver = found === undefined && !(await isWithin(context, "WRONG_CODE_LIMIT", sender));
  if (isOver && !guessers.has(sender)) guessers.set(sender, Date.now() + PERIOD_SECONDS * 1000);
  // Asked again, since guesses that were sent together have all passed the first time.
  refuseGuesser(sender);
  return found;
}
