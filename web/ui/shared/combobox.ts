// The keyboard and ARIA wiring of a text input that controls a list of options.

import { useEffect, useId, useState } from "preact/hooks";
import "./combobox.css";

interface Props {
  /** How many options are showing. */
  count: number;
  /** Changes when the options do. */
  contents: string;
  /** The option to start on; -1 leaves Enter to the typed text. */
  start: number;
  onPick(index: number): void;
  onClose(): void;
}

/** Attributes for the input, the list and each option. Focus stays in the input. */
export function useCombobox({ count, contents, start, onPick, onClose }: Props) {
  const id = useId();
  const [moved, setMoved] = useState<{ contents: string; to: number }>();
  const active = moved?.contents === contents ? moved.to : start;
  const activeId = active >= 0 && active < count ? `${id}-${active}` : undefined;
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" && count > 0) setMoved({ contents, to: (active + 1) % count });
    else if (event.key === "ArrowUp" && count > 0) {
      setMoved({ contents, to: active > 0 ? active - 1 : count - 1 });
    } else if (event.key === "Enter" && activeId) onPick(active);
    else if (event.key === "Enter" || event.key === "Escape") onClose();
    else return;
    if (count > 0) event.preventDefault();
  }

  return {
    input: {
      type: "text",
      role: "combobox",
      autocomplete: "off",
      autocapitalize: "none",
      autoCorrect: "off",
      spellcheck: false,
      "aria-autocomplete": "list",
      "aria-expanded": count > 0,
      "aria-controls": id,
      "aria-activedescendant": activeId,
      onKeyDown,
    } as const,
    list: {
      id,
      role: "listbox",
      hidden: count === 0,
      tabIndex: -1,
      onMouseDown: (event: MouseEvent) => event.preventDefault(),
    } as const,
    option: (index: number) =>
      ({
        id: `${id}-${index}`,
        role: "option",
        "aria-selected": index === active,
        onClick: () => onPick(index),
      }) as const,
  };
}

/** A ref for a pop-up that shifts it sideways until it fits on the screen. */
export function keepOnScreen(popup: HTMLElement | null): void {
  if (!popup) return;
  popup.style.translate = "";
  const { left, right } = popup.getBoundingClientRect();
  const overhang = right + 8 - document.documentElement.clientWidth;
  if (overhang > 0) popup.style.translate = `${-Math.min(overhang, left - 8)}px`;
}
