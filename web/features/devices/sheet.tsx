import type { VNode } from "preact";
import { go } from "../../navigation/navigation.ts";
import { playersToDelete } from "../../storage/link.ts";
import { live, otherDevices } from "../../storage/queries.ts";
import { devices as text, together } from "../../text/messages.ts";
import { Item } from "../../ui/controls.tsx";
import * as icons from "../../ui/icons.ts";
import { WipeWarning } from "../../widgets/wipe-warning.tsx";
import { Status, Unlinking } from "./status.tsx";

const unfinished = live(playersToDelete, []);

export function Devices(): VNode {
  const isLinked = otherDevices.value > 0;
  return (
    <>
      {unfinished.value.length > 0 && (
        <p role="status">
          <b>{text.unlinkPending}</b>
        </p>
      )}
      {isLinked ? <Status /> : <p>{text.about}</p>}
      <WipeWarning />
      <div class="items">
        <Item
          icon={icons.qr}
          title={text.showCode}
          detail={text.showCodeDetail}
          onClick={() => go("/link")}
        />
        <Item
          icon={icons.pencil}
          title={together.enterCode}
          detail={text.enterCodeDetail}
          onClick={() => go("/join")}
        />
      </div>
      {isLinked && <Unlinking />}
    </>
  );
}
