import { DurableObject } from "cloudflare:workers";
import type { CodeTarget } from "../../shared/people/code.ts";
import { armExpiry, eraseStorage, IDLE_DAYS } from "../objects/expiry.ts";
import type { RaceObject } from "../races/object.ts";

/** The row under the key `code`. */
interface CodeRecord extends CodeTarget {
  format: 1;
  /** A code without this lasts as long as what it names. */
  expiresAt?: number;
}

/** One code, under its own name. An unknown one stores nothing. */
export class CodeObject extends DurableObject<{ RACES: DurableObjectNamespace<RaceObject> }> {
  /** Gives false when the code names something else. */
  claim(target: CodeTarget, expiresAt?: number): boolean {
    const taken = this.#read();
    if (taken && taken.id !== target.id) return false;
    this.ctx.storage.kv.put<CodeRecord>("code", { format: 1, ...target, ...(expiresAt && { expiresAt }) });
    if (expiresAt) void this.ctx.storage.setAlarm(expiresAt);
    if (target.kind === "race") this.#outliveRace();
    return true;
  }

  use(): CodeTarget | undefined {
    const record = this.#read();
    if (record?.kind === "player") this.ctx.storage.kv.delete("code");
    return record && { kind: record.kind, id: record.id };
  }

  async release(id: string): Promise<void> {
    if (this.#read()?.id === id) await eraseStorage(this.ctx);
  }

  override async alarm(): Promise<void> {
    const record = this.#read();
    if (!record) await eraseStorage(this.ctx);
    // It has rung early by this machine's clock, and the code holds a player's id.
    else if (record.expiresAt) await this.ctx.storage.setAlarm(record.expiresAt);
    else if (record.kind === "race") {
      if (await this.env.RACES.getByName(record.id).exists()) this.#outliveRace();
      else await eraseStorage(this.ctx);
    }
  }

  /** A party may play again for months, so its code looks now and then for whether it has expired. */
  #outliveRace(): void {
    armExpiry(this.ctx.storage, Date.now(), IDLE_DAYS + 1);
  }

  #read(): CodeRecord | undefined {
    const record = this.ctx.storage.kv.get<CodeRecord>("code");
    return Date.now() < (record?.expiresAt ?? Infinity) ? record : undefined;
  }
}
