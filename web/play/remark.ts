import { useEffect } from "preact/hooks";
import type { Session } from "../session/session.ts";
import { loadText } from "../text/load.ts";
import { onDemand } from "../text/on-demand.ts";
import { explain } from "../text/reasons.ts";

/** Few players ever meet a refusal, so the first script does without their words. */
const reasons = onDemand(() => loadText("rest").then(() => ({ explain })));

/** The session's remark, in words. */
export function useRemark(session: Session): string | undefined {
  const remark = session.remark.value;
  useEffect(() => {
    // The app has already said that a part of it is missing.
    if (typeof remark === "object") reasons.load().catch(() => {});
  }, [remark]);
  return typeof remark === "object" ? reasons.value?.explain(remark) : remark;
}
