import type { ComponentChildren, VNode } from "preact";
import type { WordList } from "../../../shared/lists/list.ts";
import type { MadePuzzle } from "../../../shared/saved/puzzle.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { listPath, makePath } from "../../navigation/links.ts";
import { go } from "../../navigation/navigation.ts";
import { describeList, withLanguage } from "../../play/caption.ts";
import { runPath } from "../../session/runs.ts";
import { activeIn } from "../../storage/memberships.ts";
import { memberships, myLists, myPuzzles, runs } from "../../storage/queries.ts";
import { lengthOf } from "../../storage/runs.ts";
import { shell, teaching, lists as text } from "../../text/messages.ts";
import { Item } from "../../ui/controls.tsx";
import * as icons from "../../ui/icons.ts";
import { Page } from "../../ui/page.tsx";
import { describeClass } from "./list-page.tsx";

const MAX_BEGUN = 3;

/** `/shelf`: shows the player's lists, classes and puzzles, and the ready-made lists. */
export function Shelf({ readyMade }: { readyMade: VNode }): VNode {
  // A pupil's run is reached through the class, which asks who is playing.
  const begun = runs.value.filter(
    (run) => !run.pupil && !run.quick && run.done > 0 && run.done < lengthOf(run),
  );
  const held = activeIn(memberships.value, "class").sort(
    (one, other) => `${other.since}`.localeCompare(`${one.since}`) || (other.order ?? 0) - (one.order ?? 0),
  );
  const classes = held.filter((membership) => membership === held.find(({ id }) => id === membership.id));
  return (
    <Page title={text.shelf}>
      <div class="items">
        <Item icon={icons.plus} title={text.make} detail={text.makeDetail} onClick={() => go("/lists")} />
        <Item
          icon={icons.people}
          title={teaching.start}
          detail={teaching.startDetail}
          onClick={() => go("/classes")}
        />
      </div>
      <Section title={text.begun}>
        {begun.slice(0, MAX_BEGUN).map((run) => (
          <Item
            key={run.id}
            icon={icons.dots}
            title={<bdi translate={false}>{run.list.title}</bdi>}
            detail={[text.goOn(run.done + 1, lengthOf(run)), run.way && shell.games[run.way]]
              .filter(Boolean)
              .join(" · ")}
            onClick={() => go(runPath(run.id))}
          />
        ))}
      </Section>
      <Section title={text.classes}>
        {classes.map((membership) => (
          <Item
            key={membership.id}
            icon={icons.people}
            title={<bdi translate={false}>{membership.title}</bdi>}
            detail={describeClass(membership)}
            onClick={() => go(`/groups/${membership.id}`)}
          />
        ))}
      </Section>
      <Section title={text.yours}>{myLists.value.map(listItem)}</Section>
      <Section title={text.yourPuzzles}>{myPuzzles.value.map(puzzleItem)}</Section>
      {readyMade}
    </Page>
  );
}

export function listItem(list: WordList, index: number): VNode {
  return (
    <Item
      key={index}
      icon={icons.list}
      title={<bdi translate={false}>{list.title}</bdi>}
      detail={describeList(list)}
      onClick={() => go(listPath(list))}
    />
  );
}

function puzzleItem(puzzle: MadePuzzle, index: number): VNode {
  const title =
    puzzle.game === "riddle" ? puzzle.question : (puzzle.clue ?? capitals(puzzle.word, puzzle.language));
  return (
    <Item
      key={index}
      icon={icons.shuffle}
      title={<bdi translate={false}>{title}</bdi>}
      detail={withLanguage(shell.games[puzzle.game], puzzle.language)}
      onClick={() => go(makePath(puzzle))}
    />
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren[] }): VNode | null {
  if (children.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <div class="items">{children}</div>
    </>
  );
}
