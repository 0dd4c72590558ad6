import "./invitation.css";
import type { VNode } from "preact";
import { together as text } from "../text/messages.ts";
import { QrCode } from "../ui/qr-code.tsx";
import { ShareButton } from "./share.tsx";

interface InvitationProps {
  path: string;
  /** The instructions beside the QR code. */
  line: string | VNode;
  code?: string;
}

/** The ways to bring another device to an address: its QR code, its link, and a code to type. */
export function Invitation({ path, line, code }: InvitationProps): VNode {
  const url = location.origin + path;
  return (
    <div class="invitation">
      <QrCode url={url} />
      <div class="stack">
        {code && (
          <b class="code" translate={false}>
            {code}
          </b>
        )}
        <p>{line}</p>
        <ShareButton label={text.shareLink} content={() => url} />
      </div>
    </div>
  );
}
