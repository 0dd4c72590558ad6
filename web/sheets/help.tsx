import "./help.css";
import type { FunctionComponent, VNode } from "preact";
import { preferences } from "../storage/preferences.ts";

const PAGES = import.meta.glob<FunctionComponent>("../boards/*/help.tsx", { eager: true, import: "Help" });

export function Help(): VNode {
  const Page = PAGES[`../boards/${preferences.value.lastGame}/help.tsx`];
  return <div class="help stack">{Page && <Page />}</div>;
}
