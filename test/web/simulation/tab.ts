import { Library } from "../../../web/storage/library.ts";
import { newRecord } from "../../../web/storage/record.ts";
import { OpenGame } from "../../../web/sync/open-game.ts";
import { Sync } from "../../../web/sync/sync.ts";

/** The client modules, wired as the app wires them. `tabs` are those that share the disk. */
export class Tab {
  game;
  #closed = false;

  constructor(disk, api, tabs = []) {
    // A closed tab's code cannot be stopped here, so it is left waiting on its disk for ever.
    const whileOpen = (method) => (input) => (this.#closed ? new Promise(() => {}) : disk[method](input));
    this.library = new Library({
      transact: whileOpen("transact"),
      get: whileOpen("get"),
      find: whileOpen("find"),
    });
    this.sync = new Sync(api, this.library);
    this.library.subscribe(({ written }) => {
      const tell = (tab) => written.some(({ id }) => id === tab.record?.id) && tab.game.refresh();
      this.game?.follow(written);
      for (const other of tabs) if (other !== this) setTimeout(() => tell(other), Math.random() * 300);
    });
    void this.sync.wake();
  }

  get record() {
    return this.game?.current.peek().record;
  }

  async open(id, puzzle) {
    const stored = await this.library.get(id);
    const game = new OpenGame(this.library, stored ?? newRecord(id, puzzle, { source: "own" }, new Date(0)));
    this.game = game;
    let watched: string | undefined;
    game.current.subscribe(({ record }) => {
      if (this.game !== game || record.id === watched) return;
      watched = record.id;
      this.sync.watch(watched);
    });
    await game.refresh();
  }

  close() {
    this.#closed = true;
  }
}
