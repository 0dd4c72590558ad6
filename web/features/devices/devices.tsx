import type { VNode } from "preact";
import { playersToDelete } from "../../storage/link.ts";
import { live, otherDevices } from "../../storage/queries.ts";
import { devices as text } from "../../text/messages.ts";
import { Status } from "./status.tsx";

const unfinished = live(playersToDelete, []);

export function Devices(): VNode {
  return (
    <>
      <h2>{text.title}</h2>
      {unfinished.value.length > 0 && (
        <p role="status">
          <b>{text.unlinkPending}</b>
        </p>
      )}
      {otherDevices.value > 0 ? <Status /> : <p>{text.about}</p>}
      <a class="button primary" href="/link">
        {text.offer}
      </a>
    </>
  );
}
