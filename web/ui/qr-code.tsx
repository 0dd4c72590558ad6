import type { VNode } from "preact";
import { encode } from "uqr";
import { together as text } from "../text/messages.ts";

/** Always dark on white, which is what scanners expect. */
export function QrCode({ url }: { url: string }): VNode {
  const { data, size } = encode(url, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text.qrCode}>
      <path d={squares.join("")} />
    </svg>
  );
}
