// How a race or a group ends. Its rows go at once, and its code, which is in another object, goes soon after.
import { eraseStorage } from "../objects/expiry.ts";
import { releaseCodes } from "./held.ts";
import type { CodeObject } from "./object.ts";

/** All that is left of a race or a group, until its code has been released. */
interface Remains {
  id: string;
  code?: string | undefined;
  /** A class's personal codes and its key. */
  others?: string[];
}

const REMAINS_KEY = "remains";

export interface CodesEnv {
  CODES: DurableObjectNamespace<CodeObject>;
}

/** The alarm then rings at once, and should call `clearRemains`. */
export function reduceToRemains(
  state: DurableObjectState,
  { id, code }: Remains,
  others: string[] = [],
): void {
  void eraseStorage(state);
  state.storage.kv.put<Remains>(REMAINS_KEY, { id, code, ...(others.length > 0 && { others }) });
  void state.storage.setAlarm(Date.now());
}

/** Releases the codes, and leaves the object's other rows, such as a tombstone. */
export async function releaseRemains({ kv }: DurableObjectStorage, { CODES }: CodesEnv): Promise<void> {
  const remains = kv.get<Remains>(REMAINS_KEY);
  if (!remains) return;
  const { id, code, others = [] } = remains;
  await releaseCodes(CODES, id, code ? [code, ...others] : others);
  kv.delete(REMAINS_KEY);
}

/**
 * Releases the code and empties an object that holds no race or group. Other requests wait, since the same token may
 * make it again, and that must neither be erased nor inherit the old code.
 */
export function clearRemains(state: DurableObjectState, env: CodesEnv): Promise<void> {
  return state.blockConcurrencyWhile(async () => {
    await releaseRemains(state.storage, env);
    await state.storage.deleteAll();
  });
}
