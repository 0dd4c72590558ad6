import { Privacy } from "../../features/privacy/privacy.tsx";
import type { MakeScreen } from "../screen.ts";

export function privacyRoute(): MakeScreen {
  return () => ({ view: <Privacy /> });
}
