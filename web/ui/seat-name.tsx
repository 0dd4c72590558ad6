import "./seat-name.css";
import type { VNode } from "preact";
import { groups as text } from "../text/messages.ts";

/** Twins get their seat's number, which looks unlike anything that a name can hold. */
export function SeatName({ name, seat, hasTwin }: { name: string; seat: number; hasTwin: boolean }): VNode {
  return (
    <span class="member-name">
      <bdi translate={false}>{name}</bdi>
      {hasTwin && <span class="twin">{text.twin(seat)}</span>}
    </span>
  );
}
