import type { WordList } from "../../../shared/lists/list.ts";
import { Editing } from "../../features/lists/editing.ts";
import { Editor } from "../../features/lists/editor.tsx";
import { parseListLink } from "../../navigation/links.ts";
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
