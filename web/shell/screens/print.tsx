import { Preview } from "../../features/print/preview.tsx";
import { readPrintLink } from "../../navigation/links.ts";
import type { MakeScreen, RouteRequest } from "../screen.ts";
import { damagedLink } from "./refusals.tsx";

/** `/print#…` holds a list or a riddle. */
export function printRoute({ fragment }: RouteRequest): MakeScreen {
  const read = readPrintLink(fragment);
  return read.ok ? () => ({ view: <Preview printable={read.printable} /> }) : damagedLink(read.reason);
}
