import { SealedSession } from "../../../web/session/sealed-session.ts";
import { ID } from "./fixtures.ts";
import { CONTROLS } from "./input.ts";
import { Channel } from "./tab.ts";

/** A tab with one sealed game in it, and what the device has stored of that game. */
export class SealedTab {
  #waking = new Channel();
  #Session;
  wake = this.#waking.emit;

  constructor(api, record, Session = SealedSession) {
    this.#Session = Session;
    this.stored = record;
    this.reopen(api);
  }

  reopen(api = this.api) {
    this.api = api;
    this.session?.close();
    const store = {
      put: async (_path, record) => {
        this.stored = structuredClone(record);
      },
    };
    this.session = new this.#Session(
      { api, store, onWake: this.#waking.on },
      CONTROLS[this.stored.game.game],
      { kind: "games", id: ID },
      structuredClone(this.stored),
    );
  }
}
