// On the page a chart takes the height that it needs. On the stage it fits the room that it has.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Measured } from "../shared/Chart.tsx";

export const OnStage = createContext(false);

export interface Size {
  width: number;
  height: number;
}

interface Props {
  /** Its height on the page. */
  heightAt(width: number): number;
  /** The least that it can be drawn in, if that is less. */
  least?: number;
  children(size: Size): ComponentChildren;
}

/** The stage's type size at which a chart's 12-pixel text is drawn unscaled. */
const plainFontSize = 14;

function Fitted({ heightAt, least, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const observer = new ResizeObserver(() => {
      const scale = Number.parseFloat(getComputedStyle(element).fontSize) / plainFontSize;
      setRoom({ width: element.clientWidth / scale, height: element.clientHeight / scale });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  // A drawing that needs more is given more, in the same shape, and its viewBox scales it down.
  let { width = 0, height = 0 } = room ?? {};
  while (height > 0 && height < (least ?? heightAt(width))) {
    width *= 1.04;
    height *= 1.04;
  }
  return (
    <div class="family-fitted" ref={box}>
      {height > 0 && children({ width, height })}
    </div>
  );
}

export function Sized(props: Props) {
  const { heightAt, children } = props;
  if (useContext(OnStage)) return <Fitted {...props} />;
  return <Measured>{(width) => children({ width, height: heightAt(width) })}</Measured>;
}
