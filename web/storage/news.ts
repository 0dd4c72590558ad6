// Changes to the player's groups and classes are stored here until the app has shown them.
import { sameJson } from "../../shared/json.ts";
import { GROUP_TABLES } from "./memberships.ts";
import { isPupil, type Membership } from "./records.ts";
import { Note, type Transaction } from "./transaction.ts";

export interface News {
  what: "removed" | "inherited" | "deleted" | "expired" | "replaced" | "renamed" | "key-replaced";
  /** Unknown if this device has never seen the group. */
  title?: string | undefined;
  /** The name of the pupil whom it concerns, since pupils may share the device. */
  pupil?: string | undefined;
  /** What a pupil who has been renamed or merged is called now. */
  name?: string | undefined;
}

const MAX_NEWS = 30;

/** The oldest first. */
export const NEWS = new Note<News[]>("group news", []);

export async function addNews(
  transaction: Transaction,
  what: News["what"],
  about: Membership,
  name?: string,
): Promise<void> {
  const title =
    about.title ?? (await GROUP_TABLES.read(transaction)).find(({ id }) => id === about.id)?.title;
  const isPersonal = isPupil(about) && what !== "deleted" && what !== "expired";
  const news = { what, title, pupil: isPersonal ? about.name : undefined, name };
  await NEWS.change(transaction, (all) =>
    [...all.filter((each) => !sameJson(each, news)), news].slice(-MAX_NEWS),
  );
}
