import { useEffect, useState } from "preact/hooks";

/** A screen that is shown in place of the lobby, at the same address. */
type Panel = "settings" | "last-game";

export interface PanelProps {
  onPanel(panel: Panel): void;
}

function readEntry(): { round: string; panel: Panel } | undefined {
  return history.state?.racePanel;
}

/** The panel that is open in this round. It has a history entry, so that Back closes it and stays in the race. */
export function usePanel(round: string): {
  shown: Panel | undefined;
  open(panel: Panel): void;
  close(): void;
} {
  const [entry, setEntry] = useState(readEntry);
  useEffect(() => {
    const stop = new AbortController();
    addEventListener("popstate", () => setEntry(readEntry()), stop);
    return () => stop.abort();
  }, []);
  return {
    shown: entry?.round === round ? entry.panel : undefined,
    open(panel) {
      history.pushState({ ...history.state, racePanel: { round, panel } }, "");
      setEntry(readEntry());
    },
    close() {
      // Saving may end after Back has closed it.
      if (readEntry()) history.back();
    },
  };
}
