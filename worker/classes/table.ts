import type { ListSummary, Mark, Marks } from "../../shared/people/class.ts";
import { type GroupTable, type Member, type Score, standings } from "../../shared/people/group.ts";
import { rightOf } from "../groups/members.ts";
import type { GroupRecord } from "../groups/record.ts";
import { type Asked, tableOf } from "../groups/table.ts";
import { type ClassLists, hasOpened } from "./lists.ts";
import type { MarkBook } from "./mark-book.ts";
import type { ListHead } from "./rows.ts";

const NOTHING_DONE: Mark = { done: 0, points: 0 };

function summaryOf({ id, title, opens, due, game, words, version }: ListHead): ListSummary {
  return { id, title, opens, due, game, words, version };
}

function ranked(seats: GroupRecord["seats"], resultsOf: (seat: number) => Record<string, Score>): Member[] {
  const shown = seats.map(({ seat, player: { name } }) => {
    const results = resultsOf(seat);
    return { seat, name, results, scores: Object.values(results) };
  });
  return standings(shown).map(({ seat, name, points, rank, results }) => ({
    seat,
    name,
    week: points,
    rank,
    results,
  }));
}

/** Only the seats that the token may see are read and ranked, so no figure can tell of another's results. */
export function describeClass(
  record: GroupRecord,
  lists: ClassLists,
  book: MarkBook,
  asked: Asked,
): GroupTable {
  const isOwner = asked.token === record.ownerToken;
  const right = rightOf(record, asked.token);
  const head = lists.choose(asked.list, isOwner, asked.now);
  const list = head && lists.words(head);
  const members = ranked(
    record.seats.filter(({ seat }) => isOwner || seat === right?.seat),
    (seat) => (head && !right?.isShared ? book.shown(seat, head.id) : {}),
  ).map((member) => ({ ...member, name: right?.typedName ?? member.name }));
  const marks = right && book.marks(right.seat);
  return {
    ...tableOf(record, asked, members),
    language: list?.language ?? record.language,
    lists: lists.all
      .filter((each) => isOwner || hasOpened(each, asked.now))
      .map((each) => ({ ...summaryOf(each), done: marks && (marks.get(each.id)?.done ?? 0) })),
    listId: head?.id,
    list,
    done: right && head && Object.keys(book.scores(right.seat, head.id)),
    deletedLists: isOwner ? record.deletedLists?.filter((id) => !lists.head(id)) : undefined,
    keyMade: isOwner ? record.key?.made : undefined,
  };
}

export function describeMarks({ seats }: GroupRecord, lists: ClassLists, book: MarkBook): Marks {
  const members = seats.map(({ seat, player: { name } }) => {
    const byList = book.marks(seat);
    const marks = lists.all.map(({ id }) => byList.get(id) ?? NOTHING_DONE);
    const total = (field: keyof Mark): number => marks.reduce((sum, mark) => sum + mark[field], 0);
    return { seat, name, done: total("done"), points: total("points"), marks };
  });
  return { lists: lists.all.map(summaryOf), members };
}
