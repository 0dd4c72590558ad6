import { DurableObject } from "cloudflare:workers";
import type { CodeTarget } from "../../shared/people/code.ts";
import { eraseStorage, keepAlarm } from "../objects/expiry.ts";

/** The row under the key `code`. */
interface CodeRecord extends CodeTarget {
  format: 1;
  /** A code without this lasts until the race or group that it names releases it. */
  expiresAt?: number;
}

/** One code, under its own name. An unknown one stores nothing. */
export class CodeObject extends DurableObject<unknown> {
  /** Gives false when the code names something else. */
  claim(target: CodeTarget, expiresAt?: number): boolean {
    const taken = this.#read();
    if (taken && taken.id !== target.id) return false;
    this.ctx.storage.kv.put<CodeRecord>("code", { format: 1, ...target, ...(expiresAt && { expiresAt }) });
    if (expiresAt) void this.ctx.storage.setAlarm(expiresAt);
    return true;
  }

  look(): CodeTarget | undefined {
    const record = this.#read();
    return record && { kind: record.kind, id: record.id };
  }

  use(): CodeTarget | undefined {
    const target = this.look();
    if (target?.kind === "player") this.ctx.storage.kv.delete("code");
    return target;
  }

  async release(id: string): Promise<void> {
    if (this.#read()?.id === id) await eraseStorage(this.ctx);
  }

  override async alarm(alarm?: AlarmInvocationInfo): Promise<void> {
    await keepAlarm(this.ctx.storage, alarm);
    const record = this.#read();
    if (!record) await eraseStorage(this.ctx);
    // The alarm rang early. It is set again, since the row holds a player's id and must not be left behind.
    else if (record.expiresAt) await this.ctx.storage.setAlarm(record.expiresAt);
  }

  #read(): CodeRecord | undefined {
    const record = this.ctx.storage.kv.get<CodeRecord>("code");
    return Date.now() < (record?.expiresAt ?? Infinity) ? record : undefined;
  }
}
