import type { ComponentProps } from "preact";
import { Figure } from "../shared/Figure.tsx";
import type { Scene } from "./player.ts";

interface Props extends ComponentProps<typeof Figure> {
  scene: Scene;
  /** Set when the numbers are not of one run at one moment. */
  wholeTraining?: boolean;
}

/** The world and settings, for each row of a CSV. */
export const stampOf = ({ simulation, edited, settings }: Scene) => ({
  world: edited ? "edited" : simulation.title,
  ...settings,
});

/** A figure whose CSV names the world and settings that it came from. */
export function SceneFigure({ scene, wholeTraining, ...figure }: Props) {
  const moment = { epoch: scene.frame.epoch, run: (scene.focus.run ?? 0) + 1 };
  return <Figure stamp={{ ...(!wholeTraining && moment), ...stampOf(scene) }} {...figure} />;
}
