import { Component, type ComponentType, type VNode } from "preact";
import { useRef } from "preact/hooks";
import { sameJson } from "../../shared/json.ts";

/**
 * Draws again only when a prop has changed. Each move makes a new view, so data is compared by value.
 * It must read no signal. `preact/compat` has a `memo` too, at the cost of its whole React layer.
 */
export function memo<Props extends object>(Inner: (props: Props) => VNode): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      for (const name in next) {
        const [before, after] = [(this.props as Props)[name], next[name]];
        if (before !== after && !(typeof after === "object" && sameJson(before, after))) return true;
      }
      return false;
    }

    render = Inner;
  };
}

/** One function for the life of a component, which calls the latest `handler`. As a prop it never makes a `memo` draw again. */
export function useHandler<Args extends unknown[], Outcome>(
  handler: (...args: Args) => Outcome,
): (...args: Args) => Outcome {
  const latest = useRef(handler);
  latest.current = handler;
  return useRef((...args: Args) => latest.current(...args)).current;
}
