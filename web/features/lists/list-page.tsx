import type { VNode } from "preact";
import type { WordList } from "../../../shared/lists/list.ts";
import { today } from "../../browser/clock.ts";
import { listPath } from "../../navigation/list-link.ts";
import { go } from "../../navigation/navigation.ts";
import { pack } from "../../navigation/packing.ts";
import { printPath } from "../../navigation/print-link.ts";
import { describeList } from "../../play/describe-list.ts";
import { dropList, isMine } from "../../session/my-lists.ts";
import { api } from "../../session/network.ts";
import { findRun, playList, runIdOf } from "../../session/runs.ts";
import { placesIn, withPlaces } from "../../storage/class-places.ts";
import { classPlaces } from "../../storage/memberships.ts";
import { lengthOf, type Run } from "../../storage/runs.ts";
import { lists as text, together } from "../../text/messages.ts";
import { Item } from "../../ui/controls.tsx";
import { LiveText } from "../../ui/live-text.tsx";
import { moreIcons } from "../../ui/more-icons.ts";
import { Page } from "../../ui/page.tsx";
import { Confirm } from "../../widgets/confirm.tsx";
import { failureOf, useRequest } from "../../widgets/request.tsx";
import { ShareButton } from "../../widgets/share.tsx";
import { describeClass, followsOther } from "./classes.ts";

async function startClass(list: WordList): Promise<string | undefined> {
  const { title } = list;
  const from = location.href;
  const reply = await api("createGroup", { body: { title, list } });
  if (reply.kind !== "ok") return failureOf(reply);
  const { id: group, token } = reply.body;
  classPlaces.update((stored) => withPlaces(stored, [{ group, token, title, since: today.peek() }]));
  if (location.href === from) go(`/groups/${group}`);
  return undefined;
}

function playLabel(run: Run | undefined): string {
  if (!run || (run.done === 0 && !run.retry)) return text.play;
  return run.done < lengthOf(run) ? text.goOn(run.done + 1, lengthOf(run)) : text.seeSummary;
}

/** `/list#…`. It shows none of the words, since whoever opens it may be about to play them. */
export function ListPage({ list }: { list: WordList }): VNode {
  const { run, isBusy, error } = useRequest();
  const isKept = isMine(list);
  const classes = placesIn(classPlaces.value).filter(({ title, pupil }) => !pupil && title === list.title);
  const remove = async (): Promise<undefined> => {
    dropList(list);
    go("/shelf", { replace: true });
  };
  return (
    <Page title={list.title} isUsersText>
      <p>{describeList(list)}</p>
      <div class="buttons">
        <ShareButton label={together.shareLink} content={() => location.origin + listPath(list)} />
        <button type="button" class="button primary" onClick={() => playList(list)}>
          <LiveText>{playLabel(findRun(runIdOf(list)))}</LiveText>
        </button>
      </div>
      <div class="items">
        {classes.map((place) => (
          <Item
            key={place.group}
            icon={moreIcons.chart}
            title={followsOther(place, list) ? text.classOfOtherVersion : text.yourClass}
            detail={describeClass(place)}
            onClick={() => go(`/groups/${place.group}`)}
          />
        ))}
        <Item
          key={classes.length}
          icon={moreIcons.people}
          title={
            classes.some((place) => !followsOther(place, list)) ? text.shareWithAnother : text.shareWithClass
          }
          detail={isBusy ? text.sharing : text.classAbout}
          onClick={() => run(() => startClass(list))}
        />
        {error}
        <Item
          icon={moreIcons.printer}
          title={text.print}
          detail={text.printDetail}
          onClick={() => go(printPath(list))}
        />
        {isKept && (
          <Item icon={moreIcons.pencil} title={text.edit} onClick={() => go(`/lists#${pack(list)}`)} />
        )}
        <Item
          icon={moreIcons.copy}
          title={text.copy}
          detail={text.copyDetail}
          onClick={() => go(`/lists/copy#${pack(list)}`)}
        />
        <Item icon={moreIcons.list} title={text.shelf} onClick={() => go("/shelf")} />
      </div>
      {isKept && (
        <div class="stack apart">
          <Confirm
            label={text.delete}
            question={text.deleteQuestion}
            answer={text.confirmDelete}
            attempt={remove}
          />
        </div>
      )}
    </Page>
  );
}
