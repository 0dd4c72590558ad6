import "./page.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";

/** A screen of text and controls, with no board. */
export function Page({ title, children }: { title: string; children: ComponentChildren }): VNode {
  useEffect(() => {
    document.title = `${title} · Pocketword`;
  }, [title]);
  return (
    <main class="page stack">
      <h1 aria-live="polite">{title}</h1>
      {children}
    </main>
  );
}
