import { type CodeTarget, makeCode } from "../../shared/people/code.ts";
import { callObject } from "../objects/call.ts";
import { secureRandom } from "../random.ts";
import type { CodeObject } from "./object.ts";

/** Finds a free code, and makes it name the target. */
export async function claimCode(
  codes: DurableObjectNamespace<CodeObject>,
  target: CodeTarget,
  expiresAt?: number,
): Promise<string> {
  for (;;) {
    const code = makeCode(secureRandom);
    if (await callObject(codes, code, { idempotent: true }, (object) => object.claim(target, expiresAt)))
      return code;
  }
}
