// The personal codes and the key of a class are each in an object of their own, which only names the class.
import { type CodeTarget, makeCode } from "../../shared/people/code.ts";
import { callObject } from "../objects/call.ts";
import { secureRandom } from "../random.ts";
import type { CodeObject } from "./object.ts";

/** The row under this key has every such code that may name the class, so that a failure leaves none behind. */
const HELD_KEY = "codes";

export function heldCodes(storage: SyncKvStorage): string[] {
  return storage.get<string[]>(HELD_KEY) ?? [];
}

export async function claimCodes(
  storage: SyncKvStorage,
  objects: DurableObjectNamespace<CodeObject>,
  target: CodeTarget,
  count: number,
): Promise<string[]> {
  if (count === 0) return [];
  const codes = Array.from({ length: count }, () => makeCode(secureRandom, target.kind));
  storage.put(HELD_KEY, [...heldCodes(storage), ...codes]);
  const answers = await Promise.all(
    codes.map((code) => callObject(objects, code, { idempotent: true }, (object) => object.claim(target))),
  );
  const claimed = codes.filter((_, index) => answers[index]);
  return [...claimed, ...(await claimCodes(storage, objects, target, count - claimed.length))];
}

export async function releaseCodes(
  objects: DurableObjectNamespace<CodeObject>,
  id: string,
  codes: string[],
): Promise<void> {
  await Promise.all(
    codes.map((code) => callObject(objects, code, { idempotent: true }, (object) => object.release(id))),
  );
}

/** The caller holds back other requests meanwhile, since one of them could claim a code that is not yet in use. */
export async function releaseUnused(
  storage: SyncKvStorage,
  objects: DurableObjectNamespace<CodeObject>,
  id: string,
  used: string[],
): Promise<void> {
  const unused = heldCodes(storage).filter((code) => !used.includes(code));
  if (unused.length === 0) return;
  await releaseCodes(objects, id, unused);
  storage.put(HELD_KEY, used);
}
