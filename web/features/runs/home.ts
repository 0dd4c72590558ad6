import { listPath } from "../../navigation/list-link.ts";
import { go } from "../../navigation/navigation.ts";
import type { Run } from "../../storage/records.ts";

/** The page that a run was begun from, and can be taken up from. */
function homeOf({ quick, pupil, list }: Run): string {
  if (quick) return "/shelf";
  return pupil ? `/groups/${pupil.group}` : listPath(list);
}

/** A pupil's run leaves the browser's history, or Back would show the next pupil its results and its answers. */
export function goHome(run: Run): void {
  go(homeOf(run), { replace: !!run.pupil });
}
