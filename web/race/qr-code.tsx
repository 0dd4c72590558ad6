import type { VNode } from "preact";
import { encode } from "uqr";

/** Always dark on white, which is what scanners expect. */
export function QrCode({ text }: { text: string }): VNode {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the race's link">
      <path d={squares.join("")} />
    </svg>
  );
}
