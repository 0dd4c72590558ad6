import { AsyncLocalStorage } from "node:async_hooks";
import { seededRandom } from "../../../shared/random.ts";

export const TODAY = "2026-03-09";
const START = Date.parse(`${TODAY}T12:00Z`);

const actor = new AsyncLocalStorage();

/** All that the action sets off, however late, reads a clock that is `device.clockError` ahead. */
export const byClockOf = (device, act) => actor.run(device, act);
export const byTrueTime = (act) => byClockOf(undefined, act);

/** Lets every promise that can go on do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Virtual time and seeded jitter. Far cheaper to set up than Vitest's fake timers, which counts over many cases. */
export class Clock {
  now = 0;
  #timers = [];
  #real = { setTimeout, clearTimeout, random: Math.random, Date };

  constructor(seed = "clock") {
    globalThis.setTimeout = (run, delay = 0) => {
      const timer = { at: this.now + delay, run, device: actor.getStore() };
      this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
      return timer;
    };
    globalThis.clearTimeout = (timer) => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
    Math.random = seededRandom(seed);
    const read = () => START + Math.floor(this.now) + (actor.getStore()?.clockError ?? 0);
    globalThis.Date = class extends Date {
      static now = read;
      constructor(...given) {
        super(...(given.length > 0 ? given : [read()]));
      }
    };
  }

  get idle() {
    return this.#timers.length === 0;
  }

  async advance(milliseconds) {
    const end = this.now + milliseconds;
    await settle();
    for (let fired = 0; this.#timers[0]?.at <= end; fired++) {
      if (fired > 5000) throw new Error("It does not go quiet");
      const { at, run, device } = this.#timers.shift();
      this.now = at;
      byClockOf(device, run);
      await settle();
    }
    this.now = end;
  }

  async runUntilQuiet() {
    await this.advance(3_600_000);
    if (!this.idle) throw new Error("It does not go quiet");
  }

  /** Gives the outcome of something that needs time to pass. */
  async finish(promise) {
    await this.runUntilQuiet();
    return promise;
  }

  restore() {
    globalThis.setTimeout = this.#real.setTimeout;
    globalThis.clearTimeout = this.#real.clearTimeout;
    Math.random = this.#real.random;
    globalThis.Date = this.#real.Date;
  }
}
