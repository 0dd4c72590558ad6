import "./app.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { GAME_NAMES, rulesOf } from "../../shared/registry.ts";
import { shownGame } from "../play/table.ts";
import { IconButton } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { durable, notice } from "./device.ts";
import { later, loadLater } from "./later-loader.ts";
import { openSheet } from "./navigation.ts";
import { screen } from "./screens.tsx";

export function App(): VNode | null {
  const ready = screen.value !== undefined;
  useLayoutEffect(() => {
    if (ready) document.querySelector(".splash")?.remove();
  }, [ready]);
  useEffect(() => {
    if (ready) void loadLater();
  }, [ready]);
  const Sheets = later.value?.Sheets;
  // Nothing is drawn before the screen is known, so nothing has to move when it arrives.
  if (!ready) return null;
  return (
    <>
      <div class="app">
        <Header />
        {screen.value}
      </div>
      {Sheets && <Sheets />}
    </>
  );
}

function Header(): VNode {
  const line =
    notice.value ?? (durable.value ? undefined : "Storage is full or blocked, so progress is not saved.");
  return (
    <header>
      <div class="bar">
        <nav class="tabs" aria-label="Games">
          {GAME_NAMES.map((game) => (
            <Link key={game} href={`/${game}`} current={game === shownGame.value}>
              {rulesOf(game).title}
            </Link>
          ))}
        </nav>
        <IconButton icon="help" label="How to play" onClick={() => openSheet("help")} />
        <IconButton icon="menu" label="Menu" onClick={() => openSheet("menu")} />
      </div>
      <div role="status">
        {line && (
          <p class="notice">
            {line}
            {notice.value && (
              <IconButton icon="close" label="Dismiss" onClick={() => (notice.value = undefined)} />
            )}
          </p>
        )}
      </div>
    </header>
  );
}
