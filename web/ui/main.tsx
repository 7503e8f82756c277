// These come first, so that every other style sheet overrides them.
import "./shared/theme.css";
import "./shared/parts.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { reportHeight } from "./shared/frame.ts";

render(<App />, document.getElementById("app") as HTMLElement);
reportHeight();
