import "./bars.css";
import type { VNode } from "preact";

export interface Bar {
  /** The height is from 0 to 1, or undefined if the bar has no data. */
  height: number | undefined;
  /** The text over the bar. */
  value: string;
  /** The text under the bar. */
  label?: string;
  /** The bar's description for a screen reader. */
  spoken: string;
  isMarked?: boolean;
}

/** A column chart, which a screen reader hears as a list. */
export function Bars({ bars }: { bars: Bar[] }): VNode {
  return (
    <ol class="bars">
      {bars.map(({ height, value, label, spoken, isMarked }, index) => (
        <li
          key={`${index} ${spoken}`}
          data-marked={isMarked || undefined}
          data-empty={height === undefined || undefined}
        >
          <span class="spoken">{spoken}</span>
          <span class="column" aria-hidden="true" translate={false} style={{ "--height": height ?? 0 }}>
            <b>{value}</b>
            <i />
          </span>
          {label && <small aria-hidden="true">{label}</small>}
        </li>
      ))}
    </ol>
  );
}
