import "./unbroken.css";
import { Fragment, type VNode } from "preact";

/** A line that wraps between its figures, and not inside one. No dot shows where it wraps. */
export function Unbroken({ line }: { line: string }): VNode {
  return (
    <span key={line}>
      {line.split(" · ").map((figure, index) => (
        <Fragment key={index}>
          {index > 0 && (
            <>
              <span class="spoken"> ·</span>
              <span class="dotted-space"> </span>
            </>
          )}
          <span class="unbroken">{figure}</span>
        </Fragment>
      ))}
    </span>
  );
}
