import { Component, type ComponentType, type FunctionComponent, type VNode } from "preact";
import { useRef } from "preact/hooks";

/** Draws again only when a prop has changed. `preact/compat` has one too, at the cost of its whole React layer. */
export function memo<Props extends object>(Inner: FunctionComponent<Props>): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      for (const name in next) if (next[name] !== (this.props as Props)[name]) return true;
      return false;
    }

    render(props: Props): VNode {
      return <Inner {...props} />;
    }
  };
}

/** One function for the life of a component, which calls the latest `handler`. It never upsets a `memo`. */
export function useHandler<Args extends unknown[], Outcome>(
  handler: (...args: Args) => Outcome,
): (...args: Args) => Outcome {
  const latest = useRef(handler);
  latest.current = handler;
  return useRef((...args: Args) => latest.current(...args)).current;
}
