import "./print-page.css";
import type { ComponentChildren, VNode } from "preact";
import { go, hasScreenBehind } from "../navigation/navigation.ts";
import { print as text } from "../text/messages.ts";
import { IconButton } from "../ui/icon.tsx";
import * as icons from "../ui/icons.ts";
import { useTop } from "../ui/page.tsx";
import { useTitle } from "../ui/title.ts";

interface PrintPageProps {
  heading: string;
  /** A browser names the PDF after this. */
  title: string;
  controls: ComponentChildren;
  children: ComponentChildren;
}

/** A screen that prints only `children`. */
export function PrintPage({ heading, title, controls, children }: PrintPageProps): VNode {
  useTitle(title);
  useTop();
  return (
    <main class="printing">
      <div class="print-controls stack">
        <div>
          <IconButton icon={icons.back} label={text.back} onClick={goBack} />
          <h1>{heading}</h1>
        </div>
        {controls}
      </div>
      <section aria-label={text.preview}>{children}</section>
    </main>
  );
}

function goBack(): void {
  if (hasScreenBehind()) history.back();
  else go("/");
}
