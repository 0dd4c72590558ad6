import { sameJson } from "../../shared/json.ts";
import type { BackupCookie } from "../../shared/people/player.ts";
import { BACKUP, nextBackupStep, takeCookie } from "../storage/backup.ts";
import type { Database } from "../storage/database.ts";
import { addPlayer } from "../storage/link.ts";
import type { Destination } from "../storage/records.ts";
import { type Api, AWAY, type Reply } from "./api.ts";
import type { Step } from "./sender.ts";

export const COOKIE: Destination = "cookie/";

function setbackOf(reply: Reply<unknown>): Step {
  return reply.kind === "away" ? reply : AWAY;
}

/** Starts the backup, and keeps its cookie in step with the link. It runs only where the browser may erase the database. */
export class CookieCourier {
  readonly #api: Api;
  readonly #database: Database;
  readonly #syncPlayer: () => void;
  readonly #randomId: () => string;
  /** The cookie that this tab last set. Each new tab sets it again, which renews it. */
  #cookie: BackupCookie | undefined;

  constructor(api: Api, database: Database, syncPlayer: () => void, randomId: () => string) {
    this.#randomId = randomId;
    this.#api = api;
    this.#database = database;
    this.#syncPlayer = syncPlayer;
  }

  readonly send = async (): Promise<Step> => {
    const step = await this.#database.read(nextBackupStep);
    if (step.to === "read") return this.#read();
    if (step.to === "set") return this.#set(step.cookie);
    // A browser that refuses storage refuses cookies too. Nobody could then find or delete the backup's player, so
    // none is made.
    if (!this.#database.isDurable.peek()) return "done";
    const [player, device] = [this.#randomId(), this.#randomId()];
    await this.#database.write(async (transaction) => {
      // Another tab may have taken this step meanwhile.
      const { to } = await nextBackupStep(transaction);
      if (to === "start") await addPlayer(transaction, player, device);
      if (to === "finish") await BACKUP.change(transaction, (backup) => ({ ...backup, choice: "off" }));
    });
    return "again";
  };

  async #read(): Promise<Step> {
    const reply = await this.#api("getCookie", {});
    if (reply.kind !== "ok") return setbackOf(reply);
    await this.#database.write((transaction) => takeCookie(transaction, reply.body));
    if (reply.body.link) this.#syncPlayer();
    // A first visit has no cookie to renew or to end.
    else if (!reply.body.off) this.#cookie = {};
    return "again";
  }

  async #set(cookie: BackupCookie): Promise<Step> {
    if (sameJson(cookie, this.#cookie)) return "done";
    // A request whose reply is lost may still have set it.
    this.#cookie = undefined;
    const reply = await this.#api("putCookie", { body: cookie });
    if (reply.kind !== "ok") return setbackOf(reply);
    this.#cookie = cookie;
    return "again";
  }
}
