import type { VNode } from "preact";
import { MyGroups } from "../features/groups/my-groups.tsx";
import { InstallItem } from "../features/install/offer.tsx";
import { go, openSheet } from "../navigation/navigation.ts";
import { returnPath } from "../session/last-race.ts";
import { progressPath } from "../session/progress-path.ts";
import { groups, menu as text, together } from "../text/messages.ts";
import { Item } from "../ui/controls.tsx";
import * as icons from "../ui/icons.ts";
import { screen, shownRecord } from "./screen.ts";

export function Menu(): VNode {
  const racePath = !screen.value?.raceGame && returnPath();
  return (
    <>
      {racePath && (
        <a class="button primary" href={racePath}>
          {text.returnToRace}
        </a>
      )}
      <div class="items">
        <Item
          icon={icons.chart}
          title={text.progress}
          detail={text.progressDetail}
          onClick={() => go(progressPath(shownRecord.value))}
        />
        <Item icon={icons.list} title={text.lists} detail={text.listsDetail} onClick={() => go("/shelf")} />
        <MyGroups />
        <Item
          icon={icons.plus}
          title={groups.start}
          detail={groups.startDetail}
          onClick={() => go("/groups")}
        />
        <Item icon={icons.flag} title={text.race} detail={text.raceDetail} onClick={() => go("/races")} />
        <Item icon={icons.shuffle} title={text.make} detail={text.makeDetail} onClick={() => go("/make")} />
        <Item icon={icons.pencil} title={together.enterCode} detail={text.join} onClick={() => go("/join")} />
      </div>
      <div class="items abreast quiet">
        <Item icon={icons.sliders} title={text.sheets.settings} onClick={() => openSheet("settings")} />
        <Item icon={icons.link} title={text.data} onClick={() => go("/privacy")} />
        <Item icon={icons.code} title={text.sheets.embed} onClick={() => openSheet("embed")} />
        <InstallItem />
      </div>
    </>
  );
}
