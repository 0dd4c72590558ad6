import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { dealtLanguage } from "../../../shared/games/dealers.ts";
import { loadBoard } from "../../boards/load.ts";
import { MyGroups } from "../../features/groups/my-groups.tsx";
import { nextPractice } from "../../features/progress/next-practice.ts";
import { PracticeScreen } from "../../features/progress/practice-screen.tsx";
import { Progress } from "../../features/progress/progress.tsx";
import { ShareDay } from "../../features/sharing/sheets.tsx";
import { playAnother, playDaily } from "../../features/solo/play-next.tsx";
import { settle } from "../../navigation/navigation.ts";
import { device } from "../../session/device.ts";
import { OpenSession } from "../../session/open-session.ts";
import { pathIn } from "../../session/progress-path.ts";
import { preferences, wordLanguage } from "../../storage/preferences.ts";
import type { MakeScreen, RouteRequest } from "../screen.ts";

function ProgressWithItsParts({ language = wordLanguage.value, fragment }: RouteRequest): VNode {
  return (
    <Progress
      key={language}
      language={language}
      openedAt={fragment}
      playDaily={(game) => playDaily(game, dealtLanguage(game, language))}
      playAnother={() => playAnother(preferences.peek().lastGame)}
      share={(dailies, date) => <ShareDay dailies={dailies} date={date} />}
      standings={<MyGroups />}
    />
  );
}

export function progressRoute(request: RouteRequest): MakeScreen {
  return () => ({ view: <ProgressWithItsParts {...request} /> });
}

/** `/practice` is the next word that is due, or Progress if none is. Throws `Unreadable`. */
export async function practiceRoute(request: RouteRequest): Promise<MakeScreen> {
  const { language = wordLanguage.peek() } = request;
  const practice = await nextPractice(language);
  if (!practice)
    return () => {
      settle(pathIn("progress", language));
      return progressRoute(request)();
    };
  const board = await loadBoard(practice.record.puzzle.game);
  return () => {
    const table = { session: new OpenSession(device, board.controls, practice.record), board };
    return {
      view: <PracticeScreen {...table} practice={practice} />,
      table: signal(table),
      keepsAddress: true,
      close: () => table.session.close(),
    };
  };
}
