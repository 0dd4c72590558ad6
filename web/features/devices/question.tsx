import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isInstalled, isIos } from "../../browser/platform.ts";
import { go, settle } from "../../navigation/navigation.ts";
import { watchStaying } from "../../navigation/staying.ts";
import { api } from "../../session/network.ts";
import { link, otherDevices } from "../../storage/queries.ts";
import { devices as text, together } from "../../text/messages.ts";
import { Page } from "../../ui/page.tsx";
import { failureOf, useRequest } from "../../widgets/request.tsx";
import { joinPlayer } from "./codes.ts";
import { Status } from "./status.tsx";

/** `/link#CODE`. Nothing is sent, and the code is not spent, before the tap. */
export function Question({ code }: { code: string }): VNode {
  // This is the device's id when it linked. Unlinking always changes it, even if a backup then creates a new player.
  const [joinedAs, setJoinedAs] = useState<string>();
  const { run, isBusy, error } = useRequest();
  const accept = async (): Promise<string | undefined> => {
    const hasStayed = watchStaying();
    const reply = await api("useCode", { code });
    if (reply.kind !== "ok")
      return reply.kind === "refused" && reply.status === 404 ? text.codeGone : failureOf(reply);
    const { kind, id } = reply.body;
    if (kind !== "player") {
      if (hasStayed()) go(`/${kind}s/${id}`, { replace: true });
      return undefined;
    }
    const failure = await joinPlayer(id);
    // A reload must not ask again.
    if (!failure && hasStayed()) settle("/");
    if (!failure) setJoinedAs(link.value.device);
    return failure;
  };

  if (joinedAs && joinedAs === link.value.device) {
    return (
      <Page title={text.linked}>
        <Status />
        <a class="button primary unexpected" href="/">
          {text.play}
        </a>
      </Page>
    );
  }
  return (
    <Page title={text.question}>
      <p>{text.withCode(<b translate={false}>{code}</b>)}</p>
      <ul class="consequences">
        {text.consequences.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {otherDevices.value > 0 && <p>{text.othersComeAlong}</p>}
      <p>{text.nothingLost}</p>
      {isIos && !isInstalled && <p class="fine">{text.inTheApp}</p>}
      {error}
      <div class="buttons unexpected">
        <a class="button" href="/">
          {together.cancel}
        </a>
        <button type="button" class="button primary" aria-busy={isBusy} onClick={() => run(accept)}>
          {text.link}
        </button>
      </div>
    </Page>
  );
}
