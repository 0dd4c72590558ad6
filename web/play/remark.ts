import type { Session } from "../session/session.ts";
import { lazy } from "../ui/lazy.ts";

const useReasons = lazy(() => import("../text/reasons.ts"));

/** The session's remark, in words. */
export function useRemark(session: Session): string | undefined {
  const remark = session.remark.value;
  const reasons = useReasons();
  return typeof remark === "object" ? reasons?.explain(remark) : remark;
}
