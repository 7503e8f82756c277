import { render } from "preact";
import { App } from "./App.tsx";
import { reportHeight } from "./shared/frame.ts";
import "./shared/theme.css";
import "./shared/parts.css";

render(<App />, document.getElementById("app") as HTMLElement);
reportHeight();
