import { resizeSubject } from "../../puzzle/frame.ts";

/** In a frame, keeps telling the page around it how tall this one is. Nothing else is sent. */
export function reportHeight(): void {
  if (parent === window) return;
  const page = document.documentElement;
  const report = () => {
    const height = Math.ceil(page.getBoundingClientRect().height);
    parent.postMessage({ subject: resizeSubject, height }, "*");
  };
  new ResizeObserver(report).observe(page);
  // The page around us may have begun to listen only after the first report.
  addEventListener("load", () => setTimeout(report, 500));
}
