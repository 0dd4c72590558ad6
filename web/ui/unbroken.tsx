import "./unbroken.css";
import type { VNode } from "preact";

/** A line that wraps between its figures, and not inside one. */
export function Unbroken({ line }: { line: string }): VNode {
  return (
    <span key={line}>
      {line.split(/(?<=· )/).map((figure) => (
        <span key={figure} class="unbroken">
          {figure}
        </span>
      ))}
    </span>
  );
}
