import type { VNode } from "preact";
import { parseTitle } from "../../../shared/people/title.ts";
import { go } from "../../navigation/navigation.ts";
import { watchStaying } from "../../navigation/staying.ts";
import { sync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { teaching as text } from "../../text/messages.ts";
import { explain } from "../../text/reasons.ts";
import { Page } from "../../ui/page.tsx";
import { failureOf, useRequest } from "../../widgets/request.tsx";
import { classPath } from "./teaching.ts";

type Failure = Promise<string | undefined>;

/** Calls `next` with a valid class name, or returns an error message. */
export async function withTitle(typed: string, next: (title: string) => Failure): Failure {
  const parsed = parseTitle(typed);
  if (parsed.ok) return next(parsed.title);
  return parsed.reason.code === "title-invisible" ? text.classNameMissing : explain(parsed.reason);
}

async function start(title: string): Failure {
  const hasStayed = watchStaying();
  const request = { operation: "createGroup", body: { title, class: true } } as const;
  const reply = await sync.join({ kind: "class", token: randomId(), title, request });
  if (reply === "unstored" || reply.kind !== "ok") return failureOf(reply);
  if (hasStayed()) go(classPath(`${reply.body.id}`, "pupils"), { replace: true });
  return undefined;
}

/** `/classes`: the form that starts a class. */
export function StartClass(): VNode {
  const { run, isBusy, error } = useRequest();
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = `${new FormData(event.currentTarget as HTMLFormElement).get("title")}`;
    run(() => withTitle(typed, start));
  };
  return (
    <Page title={text.start}>
      <p>{text.startAbout}</p>
      <form class="stack" onSubmit={onSubmit}>
        <div class="field">
          <label for="title">{text.className}</label>
          <input id="title" name="title" dir="auto" autocomplete="off" placeholder={text.classNameExample} />
        </div>
        {error}
        <button type="submit" class="button primary" aria-busy={isBusy}>
          {text.confirmStart}
        </button>
      </form>
    </Page>
  );
}
