import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { OnStage } from "./Sized.tsx";

type Press = "forward" | "back" | "leave";

/** What presenters' remote controls send. */
const presses: Record<string, Press> = {
  PageDown: "forward",
  ArrowRight: "forward",
  ArrowDown: "forward",
  PageUp: "back",
  ArrowLeft: "back",
  ArrowUp: "back",
  Escape: "leave",
};
/** A second press within this time is a bounce, and would give an answer away. */
const bounceMs = 250;

export function useClicker(actions: Record<Press, () => void>): void {
  const before = useRef({ key: "", timeStamp: 0 });
  const scrolls = !useContext(OnStage);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, timeStamp, target, repeat, altKey, ctrlKey, metaKey } = event;
      const press = presses[key];
      const ownsArrows = target instanceof Element && target.matches("input, select");
      if (!press || altKey || ctrlKey || metaKey || (ownsArrows && key.startsWith("Arrow"))) return;
      if (scrolls && /Up|Down/.test(key)) return;
      event.preventDefault();
      const bounced = key === before.current.key && timeStamp - before.current.timeStamp < bounceMs;
      if (repeat || bounced) return;
      before.current = { key, timeStamp };
      actions[press]();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
