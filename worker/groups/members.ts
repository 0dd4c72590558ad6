// Which tokens and codes lead to which of a group's seats. Only a pupil can have more than one token.
import type { Revocation } from "../../shared/api/reasons.ts";
import { firstNameOf, looksOf } from "../../shared/people/seat.ts";
import type { GroupRecord, GroupSeat, Pass, Player } from "./record.ts";
import { type Revoked, withRevoked } from "./revoked.ts";

/** The seat that a token leads to, and how the token came by it. */
export interface Right extends Pick<Pass, "isShared" | "typedName" | "formerSeat"> {
  seat: number;
}

export function passesOf({ token, code, others = [] }: Player): Pass[] {
  return [{ token, code }, ...others];
}

export function rightOf({ seats }: GroupRecord, token: string | undefined): Right | undefined {
  for (const { seat, player } of seats) {
    const pass = passesOf(player).find((each) => each.token === token);
    if (pass)
      return { seat, isShared: pass.isShared, typedName: pass.typedName, formerSeat: pass.formerSeat };
  }
  return undefined;
}

/** Maps each of a class's personal codes, and the teacher's key, to the token that it gives. */
export function tokensByCode({ seats, key, ownerToken }: GroupRecord): Map<string, string> {
  const passes = [...seats.flatMap(({ player }) => passesOf(player)), { code: key?.code, token: ownerToken }];
  return new Map(passes.flatMap(({ code, token }) => (code ? [[code, token]] : [])));
}

export function pupilsOf({ seats, ownerToken }: GroupRecord): GroupSeat[] {
  return seats.filter(({ player }) => player.token !== ownerToken);
}

/** The pupil whom a typed name may mean: by the whole name, then without accents, then by a first name that only one has. */
export function pupilNamed(record: GroupRecord, name: string): GroupSeat | undefined {
  const pupils = pupilsOf(record);
  const looks = looksOf(name);
  const { compare } = new Intl.Collator("en", { sensitivity: "base" });
  const isAlike = (other: string): boolean => compare(looksOf(other), looks) === 0;
  const byFirstName = pupils.filter(({ player }) => isAlike(firstNameOf(player.name)));
  return (
    pupils.find(({ player }) => looksOf(player.name) === looks) ??
    pupils.find(({ player }) => isAlike(player.name)) ??
    (byFirstName.length === 1 ? byFirstName[0] : undefined)
  );
}

export function withPlayer({ seats }: GroupRecord, seat: number, player: Player): GroupSeat[] {
  return seats.map((each) => (each.seat === seat ? { seat, player } : each));
}

export function withToken({ seats }: GroupRecord, token: string, next: string): GroupSeat[] {
  const renew = <Held extends Pass>(pass: Held): Held =>
    pass.token === token ? { ...pass, token: next } : pass;
  return seats.map(({ seat, player }) => ({
    seat,
    player: { ...renew(player), ...(player.others && { others: player.others.map(renew) }) },
  }));
}

export function revokeAll(record: GroupRecord, passes: Pass[], cause: Revocation): Revoked | undefined {
  return passes.reduce((revoked, { token }) => withRevoked(revoked, token, cause), record.revoked);
}
