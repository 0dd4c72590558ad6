import type { VNode } from "preact";
import { prefer, preferences } from "../storage/preferences.ts";
import { Choice } from "./controls.tsx";

export function Settings(): VNode {
  const { theme, haptics, seenTips } = preferences.value;
  return (
    <>
      <Choice
        legend="Theme"
        options={["system", "light", "dark"]}
        value={theme}
        onChange={(chosen) => prefer({ theme: chosen })}
      />
      {"vibrate" in navigator && (
        <Choice
          legend="Haptics"
          options={["on", "off"]}
          value={haptics ? "on" : "off"}
          onChange={(chosen) => prefer({ haptics: chosen === "on" })}
        />
      )}
      <button type="button" class="button" onClick={() => prefer({ seenTips: [] })}>
        {seenTips.length > 0 ? "Show the tips again" : "The tips will show as you play"}
      </button>
    </>
  );
}
