import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { go } from "../../navigation/navigation.ts";
import { watchStaying } from "../../navigation/staying.ts";
import { api } from "../../session/network.ts";
import { groupTables } from "../../storage/queries.ts";
import { devices as text } from "../../text/messages.ts";
import { Page } from "../../ui/page.tsx";
import { failureOf, useRequest } from "../../widgets/request.tsx";
import { enterClass } from "./enter-class.ts";
import { readEntry } from "./read-entry.ts";

async function follow(typed: string): Promise<string | undefined> {
  const entry = readEntry(typed, location.host);
  if ("problem" in entry) return text.unread[entry.problem];
  // The code in a card's or a key's link is secret, so it is used directly and never enters the address bar.
  const [, linked] = "address" in entry ? (/^\/join\/([\w-]+)/.exec(entry.address) ?? []) : [];
  if (linked) return follow(linked);
  if ("address" in entry) return void go(entry.address, { replace: true });
  // Looking in the stored tables first lets a known class's short link work offline.
  const seen = (await groupTables.current().catch(() => [])).find(({ code }) => code === entry.code);
  if (seen) return void go(`/groups/${seen.id}`, { replace: true });
  const hasStayed = watchStaying();
  const reply = await api("getCode", { code: entry.code });
  if (reply.kind !== "ok" || !hasStayed()) return failureOf(reply);
  const { kind, id, token } = reply.body;
  if (token) return enterClass(reply.body);
  return void go(kind === "player" ? `/link#${entry.code}` : `/${kind}s/${id}`, { replace: true });
}

/** `/join`: takes a code where a link cannot be opened, such as in an installed iOS app. */
export function Join({ code }: { code: string | undefined }): VNode {
  const { run, isBusy, error } = useRequest();
  useEffect(() => {
    if (code) run(() => follow(code));
  }, []);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = `${new FormData(event.currentTarget as HTMLFormElement).get("entry")}`;
    run(() => follow(typed));
  };
  return (
    <Page title={text.join}>
      <p>{text.joinAbout}</p>
      <form class="stack" onSubmit={onSubmit}>
        <div class="field">
          <label for="entry">{text.joinField}</label>
          <input
            id="entry"
            name="entry"
            defaultValue={code}
            autocomplete="off"
            autoCorrect="off"
            autoCapitalize="characters"
            spellcheck={false}
            enterKeyHint="go"
          />
        </div>
        {error}
        <button type="submit" class="button primary" aria-busy={isBusy}>
          {text.go}
        </button>
      </form>
      <p class="fine">{text.whereToFind()}</p>
    </Page>
  );
}
