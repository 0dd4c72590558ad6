import type { Reason } from "../../../shared/api/reasons.ts";
import { sharing, menu as text } from "../../text/messages.ts";
import { explain } from "../../text/reasons.ts";
import { Message } from "../../ui/message.tsx";
import type { MakeScreen } from "../screen.ts";

function refusal(title: string, line: string): MakeScreen {
  return () => ({ view: <Message title={title}>{line}</Message>, isDeadEnd: true });
}

export function notFoundRoute(): MakeScreen {
  return refusal(text.nothingHere, text.notOurs);
}

export function noSuchDaily(reason: Reason): MakeScreen {
  return refusal(text.noSuchDaily, explain(reason));
}

export function damagedLink(reason: Reason): MakeScreen {
  return refusal(sharing.damaged, explain(reason));
}
