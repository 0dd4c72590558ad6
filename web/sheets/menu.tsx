import type { VNode } from "preact";
import { go, openSheet } from "../app/navigation.ts";
import { InstallItem } from "../install/offer.tsx";
import { table } from "../play/table.ts";
import { Item } from "./controls.tsx";

export function Menu(): VNode {
  const record = table.value?.record;
  return (
    <div class="items">
      <Item
        icon="calendar"
        title="Calendar"
        detail="Every daily so far"
        onClick={() => openSheet("calendar")}
      />
      <Item icon="chart" title="Stats" onClick={() => openSheet("stats")} />
      <Item icon="clock" title="History" onClick={() => openSheet("history")} />
      <RaceItem />
      <Item
        icon="share"
        title="Challenge a friend"
        detail="Send a word of your own"
        onClick={() => openSheet("challenge")}
      />
      {record && !record.finished && (
        <Item icon="phone" title="Continue on another device" onClick={() => openSheet("continue")} />
      )}
      <Item icon="save" title="Your data" detail="Export and import" onClick={() => openSheet("data")} />
      <InstallItem />
      <Item icon="sliders" title="Settings" onClick={() => openSheet("settings")} />
      <Item
        icon="hidden"
        title="Privacy"
        detail="What is kept, and how to delete it"
        onClick={() => go("/privacy")}
      />
    </div>
  );
}

export function RaceItem(): VNode {
  return (
    <Item
      icon="flag"
      title="Race your friends"
      detail="Live, on the same word"
      onClick={() => go("/races")}
    />
  );
}
