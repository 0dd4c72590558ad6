import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import "./features/install/prompt.ts";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { followAddress } from "./shell/router.tsx";
import { preferences } from "./storage/preferences.ts";
import { loadText } from "./text/load.ts";

effect(() => {
  const { theme } = preferences.value;
  if (document.documentElement.dataset.theme !== theme) document.documentElement.dataset.theme = theme;
});
void loadText("board").then(() => {
  followAddress();
  render(<App />, document.body.appendChild(document.createElement("div")));
});
