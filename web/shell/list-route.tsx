import type { WordList } from "../../shared/lists/list.ts";
import { ListPage } from "../features/lists/list-page.tsx";
import { parseListLink } from "../navigation/list-link.ts";
import { groupTables, memberships, myLists, runs } from "../storage/queries.ts";
import { sharing as text } from "../text/messages.ts";
import { explain } from "../text/reasons.ts";
import { Message } from "../ui/message.tsx";
import type { Screen } from "./screen.ts";

async function editorScreen(list?: WordList, isCopy?: boolean): Promise<Screen> {
  const { Editing, Editor } = await import("../features/lists/editor.tsx");
  return { view: <Editor editing={await Editing.open({ list, isCopy })} /> };
}

/** `/shelf` has every list, `/list#…` is one, and `/lists` is the editor: of a new list, `#` that one, or a `/copy#` of it. */
export async function listScreen(path: string, fragment: string): Promise<Screen | undefined> {
  await Promise.all([memberships, groupTables, myLists, runs].map((query) => query.current()));
  if (path === "shelf") {
    const { Shelf } = await import("../features/lists/shelf.tsx");
    return { view: <Shelf /> };
  }
  if (path === "lists" && !fragment) return editorScreen();
  if (!["list", "lists", "lists/copy"].includes(path)) return undefined;
  const parsed = parseListLink(fragment);
  if (!parsed.ok) return { view: <Message title={text.damaged}>{explain(parsed.reason)}</Message> };
  return path === "list"
    ? { view: <ListPage list={parsed.list} /> }
    : editorScreen(parsed.list, path !== "lists");
}
