import type { VNode } from "preact";
import { rulesOf } from "../../shared/registry.ts";
import { LEVELS } from "../../shared/rules.ts";
import { playAnother } from "../app/dealing.ts";
import { openSheet } from "../app/navigation.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { Choice, Item } from "./controls.tsx";
import { RaceItem } from "./menu.tsx";

export function NewGame(): VNode {
  const { level, lastGame } = preferences.value;
  return (
    <>
      <Choice
        legend="Level"
        options={LEVELS}
        value={level}
        onChange={(chosen) => prefer({ level: chosen })}
      />
      <button type="button" class="button primary" onClick={() => playAnother(lastGame)}>
        Start {rulesOf(lastGame).title}
      </button>
      <div class="items">
        <RaceItem />
        <Item
          icon="calendar"
          title="Dailies"
          detail="Today's, and every one before"
          onClick={() => openSheet("calendar")}
        />
        <Item
          icon="hidden"
          title="Hide a word"
          detail="For the person beside you"
          onClick={() => openSheet("own-word")}
        />
      </div>
    </>
  );
}
