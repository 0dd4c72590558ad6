import "./styles/tokens.css";
import "./styles/base.css";
import "./app/first-board.ts";
import "./install/prompt.ts";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { followAddress } from "./app/screens.tsx";
import { preferences } from "./storage/preferences.ts";

preferences.subscribe(({ theme }) => {
  document.documentElement.dataset.theme = theme;
});
followAddress();
render(<App />, document.body.appendChild(document.createElement("div")));
