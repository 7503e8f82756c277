// A double press does one thing. Its second half would land on whatever the first brought up.

const pauseMs = 350;
const shieldPixels = 32;
const pressable = "button, [role=button], [role=option]";

/** Covers the pressed spot for a moment, which also stops a second tap that is not a double click. */
function shield({ clientX, clientY }: MouseEvent, parent: Node): void {
  const cover = document.createElement("div");
  cover.style.cssText = `position:fixed;z-index:2147483647;cursor:pointer;touch-action:manipulation;width:${shieldPixels}px;height:${shieldPixels}px;left:${clientX - shieldPixels / 2}px;top:${clientY - shieldPixels / 2}px`;
  // The focus stays where the first press put it.
  cover.onmousedown = (event) => event.preventDefault();
  parent.appendChild(cover);
  setTimeout(() => cover.remove(), pauseMs);
}

/**
 * Guards every button and form in `root`. One that is meant to be pressed quickly again and again
 * lies in an element with `data-repeats`. Returns what removes the guard.
 */
export function guardDoublePress(root: HTMLElement): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  const guarded = ({ target }: Event, selector: string) =>
    target instanceof Element && !target.closest("[data-repeats]") && target.closest(selector);
  const ignore = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  let lastKey = { key: "", at: 0 };

  root.addEventListener(
    "click",
    (event) => {
      const button = guarded(event, pressable);
      // A click that a key or a script made has no count.
      if (!button || event.detail === 0) return;
      if (event.detail > 1) ignore(event);
      else shield(event, button.closest("dialog") ?? root);
    },
    options,
  );
  root.addEventListener(
    "keydown",
    (event) => {
      const { key, repeat, timeStamp } = event;
      const presses = guarded(event, key === "Enter" ? `${pressable}, input` : pressable);
      const again = repeat || (key === lastKey.key && timeStamp - lastKey.at < pauseMs);
      if ((key === "Enter" || key === " ") && presses && again) ignore(event);
      else lastKey = { key, at: timeStamp };
    },
    options,
  );
  // Text that arrives without keys (pasted, dictated) also shows that the user has moved on.
  root.addEventListener("input", () => (lastKey = { key: "", at: 0 }), options);
  return () => stop.abort();
}
