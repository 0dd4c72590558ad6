import type { WordList } from "../../../shared/lists/list.ts";
import { Editing } from "../../features/lists/editing.ts";
import { Editor } from "../../features/lists/editor.tsx";
import { Setting } from "../../features/teaching/setting.ts";
import { SettingFields } from "../../features/teaching/setting-fields.tsx";
import { teachingOf } from "../../features/teaching/teaching.ts";
import { parseListLink } from "../../navigation/links.ts";
import { api } from "../../session/network.ts";
import { memberships } from "../../storage/queries.ts";
import { teaching as text } from "../../text/messages.ts";
import { Message } from "../../ui/message.tsx";
import { failureOf } from "../../widgets/request.tsx";
import type { MakeScreen, RouteRequest } from "../screen.ts";
import { damagedLink } from "./refusals.tsx";

async function editor(list?: WordList, isCopy?: boolean): Promise<MakeScreen> {
  const editing = await Editing.open({ list, isCopy });
  return () => ({ view: <Editor editing={editing} /> });
}

/** `/lists` makes a new list, and `/lists#…` changes that one. */
export async function editorRoute({ fragment }: RouteRequest): Promise<MakeScreen> {
  if (!fragment) return editor();
  const parsed = parseListLink(fragment);
  return parsed.ok ? editor(parsed.list, false) : damagedLink(parsed.reason);
}

/** `/lists/copy#…` starts a new list from that one. */
export async function copyRoute({ fragment }: RouteRequest): Promise<MakeScreen> {
  const parsed = parseListLink(fragment);
  return parsed.ok ? editor(parsed.list, true) : damagedLink(parsed.reason);
}

/** `/groups/{id}/lists` gives a class a new list, or the one after `#`. `/groups/{id}/lists/{list}/edit` changes one that it has. */
export async function classListRoute({ id = "", list: listId, fragment }: RouteRequest): Promise<MakeScreen> {
  const given = fragment ? parseListLink(fragment) : undefined;
  if (given && !given.ok) return damagedLink(given.reason);
  await memberships.current();
  const token = teachingOf(memberships.value, id)?.token;
  const reply = token
    ? await api("getGroup", { id, token, query: listId ? { list: listId } : {} })
    : undefined;
  if (reply?.kind !== "ok" || !reply.body.you?.isOwner) {
    const line = (reply && failureOf(reply)) ?? text.notTeacher;
    return () => ({ view: <Message title={text.cannotSet}>{line}</Message> });
  }
  const setting = new Setting(reply.body, listId);
  const editing = await Editing.open({
    list: setting.before ?? given?.list,
    isCopy: !listId,
    destination: setting,
  });
  return () => ({
    view: (
      <Editor editing={editing}>
        <SettingFields
          setting={setting}
          entries={editing.entries}
          draft={editing.draft}
          onDates={(dates) => editing.set({ dates })}
        />
      </Editor>
    ),
  });
}
