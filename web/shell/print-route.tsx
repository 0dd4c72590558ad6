import { Preview } from "../features/print/preview.tsx";
import { readPrintLink } from "../features/print/read-link.ts";
import { sharing as text } from "../text/messages.ts";
import { explain } from "../text/reasons.ts";
import { Message } from "../ui/message.tsx";
import type { MakeScreen } from "./screen.ts";

/** `/print#…` holds a list or a riddle. */
export function printScreen(fragment: string): MakeScreen {
  const read = readPrintLink(fragment);
  return () => ({
    view: read.ok ? (
      <Preview printable={read.printable} />
    ) : (
      <Message title={text.damaged}>{explain(read.reason)}</Message>
    ),
  });
}
