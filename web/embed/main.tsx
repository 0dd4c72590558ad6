import "./look.ts";
import "../ui/styles/tokens.css";
import "../ui/styles/base.css";
import "../play/play.css";
import { render } from "preact";
import { loadText } from "../text/messages.ts";
import { keepFocus } from "../ui/focus.ts";
import { Embed } from "./embed.tsx";
import { followAddress } from "./shown.ts";

// A board keeps the focus off its keys, so a click on one would leave the keyboard with the host page.
addEventListener("pointerdown", () => document.hasFocus() || focus(), true);
keepFocus();
void Promise.all([loadText("first"), loadText("rest")]).then(() => {
  followAddress();
  render(<Embed />, document.body.appendChild(document.createElement("div")));
});
