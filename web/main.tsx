import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { followAddress } from "./app/screens.tsx";

followAddress();
render(<App />, document.body);
