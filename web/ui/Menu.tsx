import { useState } from "preact/hooks";
import { lastUrl } from "./last-urls.ts";
import { type Screen, screens } from "./screens.ts";

const research = screens.filter(({ purpose }) => purpose);

export function MainMenu({ shown }: { shown?: Screen }) {
  const [open, setOpen] = useState(false);
  const current = (screen: Screen) =>
    screen === shown ? "page" : screen.path === "research" && shown?.purpose !== undefined;
  return (
    <>
      <button type="button" class="menu" aria-expanded={open} onClick={() => setOpen(!open)}>
        Menu
      </button>
      <nav aria-label="Main">
        {screens
          .filter(({ label, purpose }) => label && !purpose)
          .map((screen) => (
            <a
              key={screen.path}
              href={lastUrl(screen.path)}
              aria-current={current(screen)}
              onClick={() => setOpen(false)}
            >
              {screen.label}
            </a>
          ))}
      </nav>
    </>
  );
}

/** Leads from one screen under Research to the others. */
export function ResearchMenu({ shown }: { shown: Screen }) {
  return (
    <nav class="research-menu" aria-label="Research">
      {research.map((screen) => (
        <a key={screen.path} href={lastUrl(screen.path)} aria-current={screen === shown && "page"}>
          {screen.label}
        </a>
      ))}
    </nav>
  );
}

export function Research() {
  return (
    <div class="stack">
      <h1>Research</h1>
      <p class="lead">
        Collect people’s analogies, and test models against them. For a class’s scores, go to{" "}
        <a href="#/puzzles">Puzzles</a>.
      </p>
      <div class="research-cards">
        {research.map(({ path, label, purpose }) => (
          <section key={path} class="card">
            <p class="muted">{purpose?.who}</p>
            <h2>
              <a href={lastUrl(path)}>{label}</a>
            </h2>
            <p>{purpose?.what}</p>
          </section>
        ))}
      </div>
    </div>
  );
}
