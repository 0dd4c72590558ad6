import type { VNode } from "preact";
import { needsOverview, showListsOf } from "../../session/homework.ts";
import { openListsNote } from "../../storage/class-notes.ts";
import type { Run } from "../../storage/records.ts";
import { homeworkOf } from "../../storage/runs.ts";
import { pupils as text } from "../../text/messages.ts";
import { useLive } from "../../widgets/use-live.tsx";

/** Leads a pupil back to their lists, without asking again who is playing. */
export function MyListsButton({ run, classId }: { run: Run; classId: string }): VNode | null {
  const { value: lists } = useLive(openListsNote(classId).read, [classId]);
  if (!lists?.length || !needsOverview(lists)) return null;
  return (
    <button type="button" class="button" onClick={() => showListsOf(homeworkOf(run).key, classId)}>
      {text.myLists}
    </button>
  );
}
