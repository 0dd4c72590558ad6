import "./page.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LiveText } from "./live-text.tsx";
import { useTitle } from "./title.ts";

interface PageProps {
  title: string;
  /** Whether someone typed the title, so that it is not translated, and runs in its own direction. */
  isUsersText?: true;
  children?: ComponentChildren;
}

/** A screen of text and controls, with no board. */
export function Page({ title, isUsersText, children }: PageProps): VNode {
  useTitle(title);
  useTop();
  return (
    <main class="page stack">
      <h1 aria-live="polite">
        {isUsersText ? <bdi translate={false}>{title}</bdi> : <LiveText>{title}</LiveText>}
      </h1>
      {children}
    </main>
  );
}

/** A new screen opens at its top, however far down the last one had been scrolled. */
export function useTop(): void {
  useLayoutEffect(() => {
    if (scrollY > 0) scrollTo(0, 0);
  }, []);
}
