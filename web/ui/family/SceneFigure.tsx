import type { ComponentProps } from "preact";
import { Figure } from "../shared/Figure.tsx";
import type { Scene } from "./player.ts";

interface Props extends ComponentProps<typeof Figure> {
  scene: Scene;
  /** Set when the numbers are not of one run at one moment. */
  wholeTraining?: boolean;
}

/** A figure whose CSV names the world and settings that it came from. */
export function SceneFigure({ scene, wholeTraining, ...figure }: Props) {
  const { simulation, edited, settings, frame, focus } = scene;
  const stamp = {
    ...(!wholeTraining && { epoch: frame.epoch, run: (focus.run ?? 0) + 1 }),
    world: edited ? "edited" : simulation.title,
    ...settings,
  };
  return <Figure stamp={stamp} {...figure} />;
}
