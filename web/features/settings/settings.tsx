import type { VNode } from "preact";
import { playSound } from "../../play/sounds.ts";
import { prefer, preferences, THEMES } from "../../storage/preferences.ts";
import { settings as text } from "../../text/messages.ts";
import { Choice } from "../../ui/controls.tsx";
import { LiveText } from "../../ui/live-text.tsx";
import { Languages } from "./languages.tsx";

export function Settings({ isOnBoard }: { isOnBoard: boolean }): VNode {
  const { theme, haptics, sounds, seenTips } = preferences.value;
  return (
    <>
      <Languages isOnBoard={isOnBoard} />
      <Choice
        legend={text.theme}
        options={THEMES}
        names={text.themes}
        value={theme}
        onChange={(chosen) => prefer({ theme: chosen })}
      />
      <Choice
        legend={text.sounds}
        options={["on", "off"]}
        names={text.switch}
        value={sounds ? "on" : "off"}
        onChange={(chosen) => {
          prefer({ sounds: chosen === "on" });
          if (chosen === "on") playSound("gamble");
        }}
      />
      {"vibrate" in navigator && (
        <Choice
          legend={text.haptics}
          options={["on", "off"]}
          names={text.switch}
          value={haptics ? "on" : "off"}
          onChange={(chosen) => prefer({ haptics: chosen === "on" })}
        />
      )}
      <button type="button" class="button" onClick={() => prefer({ seenTips: [] })}>
        <LiveText>{seenTips.length > 0 ? text.showTips : text.tipsWillShow}</LiveText>
      </button>
    </>
  );
}
