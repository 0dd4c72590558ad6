export { TabMark } from "../features/solo/tab-mark.tsx";
export { dealGame } from "../session/dealing.ts";
export { Aside } from "./aside.tsx";
export { startBackgroundWork } from "./background.ts";
export { Ending } from "./ending.tsx";
export { failureScreen } from "./failure.tsx";
export { findScreen, noSuchDaily } from "./routes.tsx";
export { Sheets } from "./sheets.tsx";
