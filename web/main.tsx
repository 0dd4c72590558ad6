import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import "./features/install/prompt.ts";
import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { keepWhatIsLeft } from "./session/leaving.ts";
import { App } from "./shell/app.tsx";
import { followAddress } from "./shell/router.ts";
import { openSession, screen } from "./shell/screen.ts";
import { preferences } from "./storage/preferences.ts";
import { DATABASE_VERSION } from "./storage/schema.ts";

// A new service worker asks, and reloads any tab that cannot use its database.
navigator.serviceWorker?.addEventListener("message", ({ ports }) => ports[0]?.postMessage(DATABASE_VERSION));
effect(() => {
  const { theme } = preferences.value;
  if (document.documentElement.dataset.theme !== theme) document.documentElement.dataset.theme = theme;
});
keepWhatIsLeft(openSession);
followAddress();
// Nothing is drawn before the first screen is known, so nothing has to move when it arrives.
computed(() => screen.value !== undefined).subscribe((isKnown) => {
  if (!isKnown) return;
  document.querySelector(".splash")?.remove();
  render(<App />, document.body.appendChild(document.createElement("div")));
});
