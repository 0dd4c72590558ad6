import "./app.css";
import { Fragment, type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { DEALT_GAMES } from "../../shared/games/dealers.ts";
import { openSheet } from "../navigation/navigation.ts";
import { notice } from "../session/notices.ts";
import { database } from "../storage/device.ts";
import { shell as text } from "../text/messages.ts";
import { IconButton } from "../ui/icon.tsx";
import * as icons from "../ui/icons.ts";
import { lazy, withText } from "../ui/lazy.ts";
import { screen, shownGameName } from "./screen.ts";

const APP_NAME = "Pocketword";

const useSheets = lazy(() => import("./sheets.tsx"));
const useTabMark = lazy(() => import("../features/solo/tab-mark.tsx"));

async function startBackgroundWork(): Promise<void> {
  try {
    (await withText(import("./background.ts"))).startBackgroundWork();
  } catch {
    notice.value = text.partMissing;
  }
}

export function App(): VNode {
  const shown = screen.value;
  useEffect(() => void startBackgroundWork(), []);
  return (
    <>
      <div class="app">
        <Header />
        <Fragment key={shown}>{shown?.view}</Fragment>
      </div>
      <LateSheets />
    </>
  );
}

function LateSheets(): VNode | undefined {
  const sheets = useSheets();
  return sheets && <sheets.Sheets />;
}

function Header(): VNode {
  const marks = useTabMark();
  const line = notice.value ?? (database.isDurable.value ? undefined : text.unsaved);
  return (
    <header>
      <div class="bar">
        <p class="app-name" translate={false}>
          {APP_NAME}
        </p>
        <nav
          class="tabs"
          aria-label={text.tabs}
          style={{ "--letters": Object.values(text.games).join("").length }}
        >
          {DEALT_GAMES.map((game) => (
            <a key={game} href={`/${game}`} aria-current={game === shownGameName.value ? "page" : undefined}>
              {text.games[game]}
              {marks && <marks.TabMark game={game} />}
            </a>
          ))}
        </nav>
        <IconButton icon={icons.help} label={text.help} onClick={() => openSheet("help")} />
        <IconButton icon={icons.menu} label={text.menu} onClick={() => openSheet("menu")} />
      </div>
      <div role="status">
        {line && (
          <p class="notice" key={line}>
            {line}
            {notice.value && (
              <IconButton
                icon={icons.close}
                label={text.dismiss}
                onClick={() => (notice.value = undefined)}
              />
            )}
          </p>
        )}
      </div>
    </header>
  );
}
