import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CODE_MINUTES } from "../../../shared/people/player.ts";
import { now } from "../../browser/clock.ts";
import { sync } from "../../session/network.ts";
import { link, otherDevices } from "../../storage/queries.ts";
import { shell, devices as text, together } from "../../text/messages.ts";
import { Page } from "../../ui/page.tsx";
import { Invitation } from "../../widgets/invitation.tsx";
import { useRequest } from "../../widgets/request.tsx";
import { makeOffer } from "./codes.ts";
import { Progress, Status } from "./status.tsx";

interface Offered {
  code: string;
  /** When the code expires, by this device's clock, which may differ from the server's. */
  endsAt: number;
  othersBefore: number;
  /**
   * The device's id when the code was made. Unlinking always changes it, even if a backup then creates a new
   * player.
   */
  device: string | undefined;
}

/** `/link`: shows this device's code until another device has used it. */
export function Offer(): VNode {
  const [offered, setOffered] = useState<Offered>();
  const { run, isBusy, error } = useRequest();
  const renew = (): void =>
    run(async () => {
      setOffered(undefined);
      const endsAt = Date.now() + CODE_MINUTES * 60_000;
      const made = await makeOffer();
      if ("failure" in made) return made.failure;
      setOffered({ code: made.code, endsAt, othersBefore: otherDevices.peek(), device: link.value.device });
      return undefined;
    });
  useEffect(renew, []);

  const others = otherDevices.value;
  if (offered && others > offered.othersBefore) {
    return (
      <Page title={text.linked}>
        <Status />
        <div class="buttons unexpected">
          <button type="button" class="button" onClick={renew}>
            {text.linkAnother}
          </button>
          <a class="button primary" href="/">
            {text.play}
          </a>
        </div>
      </Page>
    );
  }
  const hasExpired = offered && now.value.getTime() >= offered.endsAt;
  // Unlinking cancels the code.
  const isLive = offered && !hasExpired && link.value.device === offered.device;
  return (
    <Page title={text.offer}>
      {others > 0 && <Status />}
      {isLive && (
        <>
          <Invitation path={`/link#${offered.code}`} code={offered.code} line={text.scanOrType} />
          <p>{text.whereToType()}</p>
          {others === 0 && <Progress />}
          {others === 0 && sync.player.progress.value && <p class="fine">{text.keepOpen}</p>}
        </>
      )}
      {isBusy && <p role="status">{text.makingCode}</p>}
      {hasExpired && <p role="status">{text.expired}</p>}
      {error}
      {/* A live code can be renewed too, since a device may have used it without linking. */}
      {!isBusy && (
        <button type="button" class={isLive ? "button" : "button primary"} key={!offered} onClick={renew}>
          {offered ? text.newCode : shell.tryAgain}
        </button>
      )}
      <p class="fine">{text.offerTerms(CODE_MINUTES)}</p>
      <a class="button" href="/join">
        {together.enterCode}
      </a>
    </Page>
  );
}
