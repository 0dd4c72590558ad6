// The personal codes and the key of a class are each in an object of their own, which only names the class.
import { type CodeTarget, makeCode } from "../../shared/people/code.ts";
import { callObject } from "../objects/call.ts";
import { secureRandom } from "../random.ts";
import type { CodeObject } from "./object.ts";

/**
 * The row under this key lists every code that may name the class. A code is added before it is claimed, so that a
 * failure cannot leave one that is never released.
 */
const HELD_KEY = "codes";

type Kind = Extract<CodeTarget["kind"], "seat" | "teacher">;

export function heldCodes(storage: SyncKvStorage): string[] {
  return storage.get<string[]>(HELD_KEY) ?? [];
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

/** Other requests have to wait while this is used, or one could release a code that another has just claimed. */
export class ClassCodes {
  readonly #storage: SyncKvStorage;
  readonly #objects: DurableObjectNamespace<CodeObject>;
  readonly #id: string;

  constructor(storage: SyncKvStorage, objects: DurableObjectNamespace<CodeObject>, id: string) {
    this.#storage = storage;
    this.#objects = objects;
    this.#id = id;
  }

  async claim(kind: Kind, count: number): Promise<string[]> {
    if (count === 0) return [];
    const codes = Array.from({ length: count }, () => makeCode(secureRandom, kind));
    this.#storage.put(HELD_KEY, [...heldCodes(this.#storage), ...codes]);
    const answers = await Promise.all(
      codes.map((code) =>
        callObject(this.#objects, code, { idempotent: true }, (object) =>
          object.claim({ kind, id: this.#id }),
        ),
      ),
    );
    const claimed = codes.filter((_, index) => answers[index]);
    return [...claimed, ...(await this.claim(kind, count - claimed.length))];
  }

  async claimOne(kind: Kind): Promise<string> {
    const [code] = await this.claim(kind, 1);
    return code as string;
  }

  async releaseAllBut(used: string[]): Promise<void> {
    const unused = heldCodes(this.#storage).filter((code) => !used.includes(code));
    if (unused.length === 0) return;
    await releaseCodes(this.#objects, this.#id, unused);
    this.#storage.put(HELD_KEY, used);
  }
}
