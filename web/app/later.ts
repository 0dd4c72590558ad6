import { Workbox } from "workbox-window";
import { onWake, sync } from "./device.ts";

export { NextSteps } from "../play/next-steps.tsx";
export { Sheets } from "../sheets/index.tsx";

export function startBackgroundWork(): void {
  void sync.wake();
  onWake(() => sync.wake());
  if ("serviceWorker" in navigator && import.meta.env.PROD) void new Workbox("/sw.js").register();
}
