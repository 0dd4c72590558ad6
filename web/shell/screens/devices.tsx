import { CODE_LENGTHS, parseCode } from "../../../shared/people/code.ts";
import { Join } from "../../features/devices/join.tsx";
import { Offer } from "../../features/devices/offer.tsx";
import { Question } from "../../features/devices/question.tsx";
import { settle } from "../../navigation/navigation.ts";
import { link } from "../../storage/queries.ts";
import { devices as text } from "../../text/messages.ts";
import { Message } from "../../ui/message.tsx";
import type { MakeScreen, RouteRequest } from "../screen.ts";

function isShort(code: string): boolean {
  return code.replaceAll("-", "").length <= CODE_LENGTHS.group;
}

/** `/join` takes a code or a link, and `/join/CODE` is a link short enough to copy from a board. */
export async function joinRoute({ code }: RouteRequest): Promise<MakeScreen> {
  await link.current();
  return () => {
    // The next person at this device must not find a code that gives a right, even one that could not be used.
    if (code && !isShort(code)) settle("/join");
    return { view: <Join key={code} code={code} /> };
  };
}

/** `/link` shows this device's code, and `/link#CODE` asks about another's. */
export async function linkRoute({ fragment }: RouteRequest): Promise<MakeScreen> {
  await link.current();
  if (!fragment) return () => ({ view: <Offer /> });
  // A chat may take the full stop or word after a link as part of it.
  const code = parseCode(fragment.replace(/^(\w{4}[- ]?\w{4}).*/s, "$1"));
  return () => ({
    view: code ? <Question code={code} /> : <Message title={text.badCode}>{text.badCodeLine}</Message>,
  });
}
