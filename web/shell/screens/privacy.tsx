import { Privacy } from "../../features/privacy/privacy.tsx";
import { backup } from "../../storage/queries.ts";
import type { MakeScreen } from "../screen.ts";

export async function privacyRoute(): Promise<MakeScreen> {
  // The page is of use even while the database cannot be read.
  await backup.current().catch(() => {});
  return () => ({ view: <Privacy /> });
}
