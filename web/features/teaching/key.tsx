// The teacher's key, which brings the class back on any device.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { localDate } from "../../../shared/dates.ts";
import { api, sync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { database, writeIfPossible } from "../../storage/device.ts";
import { replaceToken } from "../../storage/memberships.ts";
import type { Membership } from "../../storage/records.ts";
import { Note } from "../../storage/transaction.ts";
import { print as printText, teaching as text, together } from "../../text/messages.ts";
import { Confirm } from "../../widgets/confirm.tsx";
import { PrintPage } from "../../widgets/print-page.tsx";
import { failureOf, useRequest } from "../../widgets/request.tsx";
import { saveFiles } from "../../widgets/save-files.ts";
import { useLive } from "../../widgets/use-live.tsx";
import { CodeCard, joinAddress } from "./cards.tsx";
import { fileNameOf } from "./file-name.ts";
import { classPath, type Teaching } from "./teaching.ts";

/** The ids of the classes whose teacher has said "Not now". */
const DECLINED = new Note<string[]>("declined keys", []);

/** Suggests making a key for a class that has none. It is not shown again once it has been declined. */
export function KeyOffer({ id }: { id: string }): VNode | null {
  const { value: declined } = useLive(DECLINED.read, []);
  if (!declined || declined.includes(id)) return null;
  const decline = (): void =>
    void writeIfPossible((transaction) => DECLINED.change(transaction, (ids) => [...ids, id]));
  return (
    <aside class="class-card key-offer" aria-label={text.key}>
      <p>{text.keyOffer}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={decline}>
          {text.notNow}
        </button>
        <a class="button" href={classPath(id, "key")}>
          {text.getKey}
        </a>
      </div>
    </aside>
  );
}

/** The key is in this component's state alone, and is never stored. */
export function KeyPage({ teaching, membership }: { teaching: Teaching; membership: Membership }): VNode {
  const { id, token, table } = teaching;
  const { title, keyMade } = table;
  const [key, setKey] = useState<string>();
  const { run, isBusy, error } = useRequest();
  const nonce = useRef(randomId());
  const make = async (): Promise<string | undefined> => {
    const reply = await api("createKey", { id, token, query: { nonce: nonce.current } });
    if (reply.kind !== "ok") return failureOf(reply);
    // Anyone who used the old key has the owner's token. The token is replaced after the key, or the old key would
    // reveal the new token.
    if (keyMade) {
      const next = randomId();
      if (!(await database.writeDurably((transaction) => replaceToken(transaction, membership.key, next))))
        return together.cannotStore;
      await sync.lookAtGroup(id);
    }
    setKey(reply.body.key);
    return undefined;
  };
  const line = text.onKey(joinAddress());
  const save = (): Promise<boolean> =>
    saveFiles([
      new File(
        [[title, key, `${location.origin}/join/${key}`, line].join("\r\n")],
        `${fileNameOf(`${title} ${text.key}`)}.txt`,
        { type: "text/plain" },
      ),
    ]);
  const controls = key ? (
    <>
      <p role="status">{text.keyShownOnce}</p>
      <div class="buttons unexpected">
        <button type="button" class="button primary" onClick={() => print()}>
          {printText.print}
        </button>
        <button type="button" class="button" onClick={save}>
          {text.saveKey}
        </button>
      </div>
    </>
  ) : (
    <div class="stack">
      <p>{text.aboutKey}</p>
      {keyMade ? (
        <>
          <p>{text.keyMadeOn(localDate(new Date(keyMade)))}</p>
          <Confirm
            label={text.replaceKey}
            question={text.replaceKeyQuestion}
            answer={text.confirmReplace}
            attempt={make}
          />
        </>
      ) : (
        <button type="button" class="button primary" aria-busy={isBusy} onClick={() => run(make)}>
          {text.makeKey}
        </button>
      )}
      {error}
    </div>
  );
  return (
    <PrintPage heading={text.key} title={title} controls={controls}>
      {key && (
        <ul class="code-cards whole">
          <CodeCard code={key} title={title} line={line}>
            {text.key}
          </CodeCard>
        </ul>
      )}
    </PrintPage>
  );
}
