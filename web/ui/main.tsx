import { render } from "preact";
import { App } from "./App.tsx";
import "./shared/theme.css";
import "./shared/parts.css";

render(<App />, document.getElementById("app") as HTMLElement);
