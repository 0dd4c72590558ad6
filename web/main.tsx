import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import "./features/install/prompt.ts";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { followAddress } from "./shell/router.tsx";
import { preferences } from "./storage/preferences.ts";
import { translate } from "./text/translate.ts";

effect(() => {
  const { theme } = preferences.value;
  if (document.documentElement.dataset.theme !== theme) document.documentElement.dataset.theme = theme;
});
void translate("board").then(() => {
  followAddress();
  render(<App />, document.body.appendChild(document.createElement("div")));
});
