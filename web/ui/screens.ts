import type { ComponentType } from "preact";

export interface Screen {
  /** The screen's address is "#/" and this. */
  path: string;
  title: string;
  /** Set for screens in the main navigation. */
  label?: string;
  load(): Promise<{ default: ComponentType }>;
}

/** In navigation order. */
export const screens: Screen[] = [
  {
    path: "",
    title: "Complete relations and analogies",
    label: "Complete",
    load: () => import("./complete/Complete.tsx"),
  },
  {
    path: "family",
    title: "Family lab",
    label: "Family lab",
    load: () => import("./family/Family.tsx"),
  },
  {
    path: "puzzles",
    title: "Puzzles",
    label: "Puzzles",
    load: () => import("./puzzles/Puzzles.tsx"),
  },
  {
    path: "study",
    title: "Build a study",
    label: "Study",
    load: () => import("./study/StudyScreen.tsx"),
  },
  {
    path: "analyse",
    title: "Analyse responses",
    label: "Analyse",
    load: () => import("./analyse/Analyse.tsx"),
  },
  {
    path: "map",
    title: "Map two systems",
    label: "Map",
    load: () => import("./map/MapScreen.tsx"),
  },
  {
    path: "teach",
    title: "Teach a relation",
    label: "Teach",
    load: () => import("./teach/Teach.tsx"),
  },
  {
    path: "results",
    title: "Results",
    label: "Results",
    load: () => import("./results/Results.tsx"),
  },
];
