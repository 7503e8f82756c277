// <relata-puzzles>: a set on anybody's page, from a JSON script inside it or from its `src`.

import { render } from "preact";
import { readJson } from "../puzzle/files.ts";
import { playable } from "../puzzle/problems.ts";
import { progressWork } from "../puzzle/progress.ts";
import { setId } from "../puzzle/set.ts";
import { StoredWork } from "../storage/stored-work.ts";
import { Player } from "../ui/player/Player.tsx";
import player from "../ui/player/player.css?inline";
import { guardDoublePress } from "../ui/shared/double-press.ts";
import { ErrorNotice } from "../ui/shared/Notice.tsx";
import parts from "../ui/shared/parts.css?inline";
import theme from "../ui/shared/theme.css?inline";
import frame from "./puzzles.css?inline";

// Three things cross a shadow root: the size of a rem, rules for the element itself, and
// inherited properties. So lengths become pixels, and all else is set on a box inside it.
const sheet = new CSSStyleSheet();
sheet.replaceSync(
  (theme.replaceAll(":host", ".frame") + parts + player + frame).replace(
    /(\d*\.?\d+)rem\b/g,
    (_, rems) => `${rems * 16}px`,
  ),
);

const parsed = new Promise<unknown>((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

class RelataPuzzles extends HTMLElement {
  static observedAttributes = ["src"];
  #box = document.createElement("div");
  #loads = 0;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#box);
    this.#box.className = "frame";
    guardDoublePress(this.#box);
    // The host's shortcuts cannot see that the target is a text box, and would eat the letters.
    for (const type of ["keydown", "keypress"] as const) {
      this.#box.addEventListener(type, (event) => event.key.length > 1 || event.stopPropagation());
    }
  }

  connectedCallback(): void {
    this.#show();
  }

  attributeChangedCallback(): void {
    if (this.isConnected) this.#show();
  }

  #emit(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  async #text(): Promise<string> {
    const src = this.getAttribute("src");
    if (!src) {
      const text = this.querySelector('script[type="application/json"]')?.textContent;
      if (text) return text;
      throw new Error("<relata-puzzles> needs a src, or a JSON script inside it.");
    }
    const response = await fetch(src).catch(() => undefined);
    if (response?.ok) return response.text();
    throw new Error(`${src} could not be loaded (${response?.status ?? "no answer"}).`);
  }

  /** Copies of one set keep their progress apart, by their id or else by their place. */
  #place(): string {
    const source = (each: Element) => each.getAttribute("src") ?? each.textContent;
    const copies = [...document.querySelectorAll(this.localName)].filter(
      (each) => source(each) === source(this),
    );
    return this.id || String(copies.indexOf(this));
  }

  async #show(): Promise<void> {
    const load = ++this.#loads;
    await parsed;
    try {
      if (load !== this.#loads) return;
      const set = playable(readJson(await this.#text()));
      if (load !== this.#loads) return;
      const work = new StoredWork(progressWork(set, `${setId(set)}:${this.#place()}`));
      const emit = this.#emit.bind(this);
      render(<Player key={setId(set)} set={set} work={work} anonymous onEvent={emit} />, this.#box);
    } catch (error) {
      if (load !== this.#loads) return;
      render(<ErrorNotice error={error} />, this.#box);
      this.#emit("relata-error", { message: (error as Error).message });
    }
  }
}

// Each pasted snippet brings its own script tag.
if (!customElements.get("relata-puzzles")) customElements.define("relata-puzzles", RelataPuzzles);
