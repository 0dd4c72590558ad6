import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sameJson } from "../../../shared/json.ts";
import { pack } from "../../../shared/links/fragment.ts";
import type { WordList } from "../../../shared/lists/list.ts";
import type { Way } from "../../../shared/lists/ways.ts";
import type { GroupTable } from "../../../shared/people/group.ts";
import { printPath, wayPath } from "../../navigation/links.ts";
import { go } from "../../navigation/navigation.ts";
import { watchStaying } from "../../navigation/staying.ts";
import { describeList } from "../../play/caption.ts";
import { sync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { database } from "../../storage/device.ts";
import { LISTS } from "../../storage/made.ts";
import { activeIn } from "../../storage/memberships.ts";
import { groupTables, memberships, myLists } from "../../storage/queries.ts";
import type { Membership } from "../../storage/records.ts";
import { embed, menu, lists as text } from "../../text/messages.ts";
import { Item } from "../../ui/controls.tsx";
import * as icons from "../../ui/icons.ts";
import { Page } from "../../ui/page.tsx";
import { Confirm } from "../../widgets/confirm.tsx";
import { EmbedCode } from "../../widgets/embed-code.tsx";
import { failureOf, useRequest } from "../../widgets/request.tsx";
import { PlayAs } from "./play-as.tsx";

async function startClass(list: WordList): Promise<string | undefined> {
  const { title } = list;
  const hasStayed = watchStaying();
  const request = { operation: "createGroup", body: { title, list } } as const;
  const reply = await sync.join({ kind: "class", token: randomId(), title, request });
  if (reply === "unstored" || reply.kind !== "ok") return failureOf(reply);
  if (hasStayed()) go(`/groups/${reply.body.id}#invite`);
  return undefined;
}

/** `/list#…`. It shows none of the words, since whoever opens it may be about to play them. */
export function ListPage({ list, way: first }: { list: WordList; way: Way | undefined }): VNode {
  const [way, choose] = useState(first ?? list.game);
  const [isEmbedding, setEmbedding] = useState(false);
  const { run, isBusy, error } = useRequest();
  const isKept = myLists.value.some((each) => sameJson(each, list));
  const classes = activeIn(memberships.value, "class").filter(({ role }) => role === "owner");
  const [share, about] =
    classes.length > 0 ? [text.shareWithAnother, text.anotherAbout] : [text.shareWithClass, text.classAbout];
  const remove = async (): Promise<undefined> => {
    await database.write((transaction) => LISTS.drop(transaction, list));
    go("/shelf", { replace: true });
  };
  return (
    <Page title={list.title} isUsersText>
      <p>{describeList(list)}</p>
      <PlayAs list={list} way={way} choose={choose} />
      <div class="items">
        {classes.map((membership) => {
          const { id, title } = membership;
          const isSet = sameJson(tableOf(membership)?.list, list);
          return (
            <Item
              key={id}
              icon={isSet ? icons.chart : icons.calendar}
              title={<bdi translate={false}>{title}</bdi>}
              detail={[isSet ? text.yourClass : text.setFor, tableOf(membership)?.code]
                .filter(Boolean)
                .join(" · ")}
              onClick={() => go(isSet ? `/groups/${id}` : `/groups/${id}/lists#${pack(list)}`)}
            />
          );
        })}
        <Item
          key={classes.length}
          icon={icons.people}
          title={share}
          detail={isBusy ? text.sharing : about}
          onClick={() => run(() => startClass(list))}
        />
        {error}
        <Item
          icon={icons.printer}
          title={text.print}
          detail={text.printDetail}
          onClick={() => go(printPath(list))}
        />
        <Item
          icon={icons.code}
          title={menu.sheets.embed}
          detail={embed.onYourSite}
          onClick={() => setEmbedding(!isEmbedding)}
        />
        {isEmbedding && <EmbedCode path={wayPath(list, way)} title={list.title} />}
        {isKept && <Item icon={icons.pencil} title={text.edit} onClick={() => go(`/lists#${pack(list)}`)} />}
        <Item
          icon={icons.copy}
          title={text.copy}
          detail={text.copyDetail}
          onClick={() => go(`/lists/copy#${pack(list)}`)}
        />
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

// A class's table, with its code and list, is stored only once this device has opened the class.

function tableOf(membership: Membership): GroupTable | undefined {
  return groupTables.value.find(({ id }) => id === membership.id);
}

/** The code tells apart two classes that were given one list on one day. */
export function describeClass(membership: Membership): string {
  return text.classDetail(membership.role === "owner", `${membership.since}`, tableOf(membership)?.code);
}
