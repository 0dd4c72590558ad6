import { computed } from "@preact/signals";
import { sameJson } from "../../../shared/json.ts";
import { isHidden } from "../../browser/wake.ts";
import { address } from "../../navigation/navigation.ts";
import { notice, showQuietLine } from "../../session/notices.ts";
import { database, writeIfPossible } from "../../storage/device.ts";
import { NEWS, type News } from "../../storage/news.ts";
import { live } from "../../storage/queries.ts";
import { pupils, groups as text } from "../../text/messages.ts";

/** If navigation removes a notice sooner than this, it counts as unread and is shown again. */
const GLANCE_MS = 1500;

function lineOf({ what, title = text.aGroup, pupil, name }: News): string {
  if (what === "renamed") return pupils.news.renamed(title, `${pupil}`, `${name}`);
  if (what === "key-replaced") return pupils.news.keyReplaced(title);
  if (!pupil) return text.news[what](title);
  return (what === "replaced" ? pupils.news.codeReplaced : text.pupilRemoved)(title, pupil);
}

function changeNews(change: (all: News[]) => News[]): void {
  void writeIfPossible((transaction) => NEWS.change(transaction, change));
}

function tell(news: News): void {
  const [from, shownAt] = [address.peek(), performance.now()];
  changeNews((all) => all.filter((each) => !sameJson(each, news)));
  showQuietLine(lineOf(news), () => {
    if (address.peek() !== from && performance.now() - shownAt < GLANCE_MS)
      changeNews((all) => [news, ...all]);
  });
}

/** Shows the stored news about groups, such as a removal or a new owner, one notice at a time. */
export function tellNews(): void {
  const waiting = live(NEWS.read, []);
  // The query can return news that has just been shown, until its deletion is stored.
  const told = new WeakSet<News[]>();
  const next = computed(() =>
    notice.value || isHidden.value || !database.isDurable.value ? [] : waiting.value,
  );
  next.subscribe((all) => {
    const [news] = all;
    if (!news || told.has(all)) return;
    told.add(all);
    tell(news);
  });
}
