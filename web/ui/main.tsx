// These come first, so that every other style sheet overrides them.
import "./shared/theme.css";
import "./shared/parts.css";
import { render } from "preact";
import { App } from "./App.tsx";
// The home screen comes with the frame, and not some round trips after it.
import "./complete/Complete.tsx";
import { guardDoublePress } from "./shared/double-press.ts";
import { reportHeight } from "./shared/frame.ts";

render(<App />, document.getElementById("app") as HTMLElement);
reportHeight();
guardDoublePress(document.body);
