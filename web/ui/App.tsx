import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { guideUrl } from "./guides/list.ts";
import icon from "./icon.svg";
import { MainMenu, Research, ResearchMenu } from "./Menu.tsx";
import { Footer } from "./offline/Footer.tsx";
import { settle } from "./offline/state.ts";
import { type Screen, screens } from "./screens.ts";
import { ErrorNotice } from "./shared/Notice.tsx";
import { address } from "./shared/url.ts";
import { edition } from "./shared/user-data-keys.ts";
import { asksEngine, UserDataNotice } from "./UserDataNotice.tsx";
import "./app.css";

const unloadable =
  "This screen could not be loaded. You may be offline, or Relata may have been updated.";
/** Time for a screen to fetch what it opens with. */
const settlingMs = 2000;

function Loaded({ screen }: { screen: Screen }) {
  const [state, setState] = useState<{ View?: ComponentType; error?: unknown }>({
    View: screen.load ? undefined : Research,
  });
  useEffect(() => {
    screen.load?.().then(
      (module) => setState({ View: module.default }),
      (error) => {
        console.error(error);
        setState({ error });
      },
    );
  }, [screen]);
  useEffect(() => {
    // The home screen says itself when its first answer is there.
    if (!state.View || screen.path === "") return;
    const timer = setTimeout(settle, settlingMs);
    return () => clearTimeout(timer);
  }, [state.View]);
  if (state.error) return <ErrorNotice error={unloadable} onRetry={() => location.reload()} />;
  return state.View ? <state.View /> : <progress aria-label="Loading" />;
}

/** The frame around every screen. With `embed=1` in the address there is only the screen. */
export function App() {
  const { path, params } = address.value;
  const screen = screens.find((each) => each.path === path);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);
  useEffect(() => {
    document.title = `${screen?.title ?? "No such page"} · Relata`;
    if (shown.current === path) return;
    shown.current = path;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      {!params.has("embed") && (
        <header class="site-header">
          <button type="button" class="skip" onClick={() => main.current?.focus()}>
            Skip to content
          </button>
          <a class="brand" href="#/">
            <img src={icon} alt="" width="28" height="28" />
            Relata
          </a>
          <MainMenu shown={screen} />
          <a class="guide-link" href={guideUrl(screen?.guide)}>
            Guide
          </a>
          {screen?.purpose && <ResearchMenu shown={screen} />}
        </header>
      )}
      <main ref={main} tabIndex={-1}>
        <UserDataNotice />
        {screen ? (
          // Asked afresh when another tab changes the vectors or the relations.
          <Loaded key={asksEngine(path) ? `${path} ${edition.value}` : path} screen={screen} />
        ) : (
          <div class="stack">
            <h1>There is no such page</h1>
            <p>
              <a href="#/">Go to the start</a>
            </p>
          </div>
        )}
      </main>
      {!params.has("embed") && <Footer />}
    </>
  );
}
