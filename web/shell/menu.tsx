import type { VNode } from "preact";
import { MyGroups } from "../features/groups/my-groups.tsx";
import { InstallItem } from "../features/install/offer.tsx";
import { printPath } from "../navigation/links.ts";
import { go, openSheet, type SheetName } from "../navigation/navigation.ts";
import { returnPath } from "../session/last-race.ts";
import { preferences } from "../storage/preferences.ts";
import { otherDevices } from "../storage/queries.ts";
import { devices, groups, runs, menu as text, together } from "../text/messages.ts";
import { Item } from "../ui/controls.tsx";
import * as icons from "../ui/icons.ts";
import { screen, shownGame, shownRecord } from "./screen.ts";

function SheetItem({ icon, name, detail }: { icon: string; name: SheetName; detail?: string }): VNode {
  return <Item icon={icon} title={text.sheets[name]} detail={detail} onClick={() => openSheet(name)} />;
}

export function Menu(): VNode {
  const others = otherDevices.value;
  const racePath = !screen.value?.raceGame && returnPath();
  return (
    <>
      {racePath && (
        <a class="button primary" href={racePath}>
          {text.returnToRace}
        </a>
      )}
      <div class="items abreast">
        <SheetItem icon={icons.calendar} name="calendar" />
        <SheetItem icon={icons.chart} name="stats" />
        <SheetItem icon={icons.clock} name="history" />
      </div>
      <div class="items">
        <SheetItem icon={icons.star} name="day" detail={text.day} />
        <SheetItem icon={icons.people} name="together" detail={text.together} />
        <ListsItem />
        <SheetItem
          icon={icons.link}
          name="devices"
          detail={others > 0 ? devices.linkedWith(others) : text.devices}
        />
        <InstallItem />
      </div>
      <div class="items abreast quiet">
        <SheetItem icon={icons.sliders} name="settings" />
        <SheetItem icon={icons.save} name="data" />
        <Item icon={icons.hidden} title={text.privacy} onClick={() => go("/privacy")} />
      </div>
    </>
  );
}

export function Together(): VNode {
  return (
    <>
      <MyGroups />
      <div class="items">
        <Item
          icon={icons.plus}
          title={groups.start}
          detail={groups.startDetail}
          onClick={() => go("/groups")}
        />
        <RaceItem />
        <SheetItem icon={icons.share} name="challenge" detail={text.challenge} />
        <Item icon={icons.pencil} title={together.enterCode} detail={text.join} onClick={() => go("/join")} />
      </div>
    </>
  );
}

function ListsItem(): VNode {
  return <Item icon={icons.list} title={text.lists} detail={text.listsDetail} onClick={() => go("/shelf")} />;
}

/** What New game offers beside a dealt word. */
export function MoreWays(): VNode {
  // A sealed game has its puzzle once it is over.
  const puzzle = shownRecord.value?.puzzle ?? shownGame.value?.puzzle;
  return (
    <>
      {puzzle?.game === "riddle" && (
        <Item
          icon={icons.printer}
          title={text.printRiddle}
          detail={text.printRiddleDetail}
          onClick={() => go(printPath(puzzle))}
        />
      )}
      {preferences.value.lastGame === "jumble" && (
        <Item
          icon={icons.clock}
          title={runs.quickFive}
          detail={runs.quickFiveDetail}
          onClick={() => go("/quick-five")}
        />
      )}
      <RaceItem />
      <ListsItem />
    </>
  );
}

function RaceItem(): VNode {
  return <Item icon={icons.flag} title={text.race} detail={text.raceDetail} onClick={() => go("/races")} />;
}
