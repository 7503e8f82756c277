import type { ComponentType } from "preact";
import type { Guide } from "./guides/list.ts";

export interface Screen {
  /** The screen's address is "#/" and this. */
  path: string;
  title: string;
  /** Its name in the menu, or under Research. The guides have none: the header links to them. */
  label?: string;
  /** The walk-through that its header links to, unless that is the visitor's. */
  guide?: Guide;
  /** Set for the screens under Research: who comes to it, and to do what. */
  purpose?: { who: string; what: string };
  /** Research has none: it is the list of the screens under it. */
  load?(): Promise<{ default: ComponentType }>;
}

/** In the menu's order. */
export const screens: Screen[] = [
  {
    path: "",
    title: "Complete relations and analogies",
    label: "Complete",
    load: () => import("./complete/Complete.tsx"),
  },
  {
    path: "map",
    title: "Map two systems",
    label: "Map",
    load: () => import("./map/MapScreen.tsx"),
  },
  {
    path: "puzzles",
    title: "Puzzles",
    label: "Puzzles",
    guide: "instructor",
    load: () => import("./puzzles/Puzzles.tsx"),
  },
  {
    path: "family",
    title: "Family lab",
    label: "Family lab",
    guide: "instructor",
    load: () => import("./family/Family.tsx"),
  },
  {
    path: "research",
    title: "Research",
    label: "Research",
    guide: "researcher",
  },
  {
    path: "study",
    title: "Build a study",
    label: "Build a study",
    guide: "researcher",
    purpose: {
      who: "For experimenters",
      what: "Write or generate items, and get a page that collects people’s answers.",
    },
    load: () => import("./study/StudyScreen.tsx"),
  },
  {
    path: "analyse",
    title: "Analyse responses",
    label: "Analyse responses",
    guide: "researcher",
    purpose: {
      who: "For anyone with a study’s data",
      what: "Clean and count what people answered, and compare it with the models.",
    },
    load: () => import("./analyse/Analyse.tsx"),
  },
  {
    path: "teach",
    title: "Your own relations and vectors",
    label: "Own relations and vectors",
    guide: "researcher",
    purpose: {
      who: "For modellers",
      what: "Teach the model a relation from examples, or run it on your own word vectors.",
    },
    load: () => import("./teach/Teach.tsx"),
  },
  {
    path: "results",
    title: "The models on published data",
    label: "Published results",
    guide: "researcher",
    purpose: {
      who: "For readers and reviewers",
      what: "See how well each model matches people on the published data sets.",
    },
    load: () => import("./results/Results.tsx"),
  },
  {
    path: "guides",
    title: "Guides",
    load: () => import("./guides/Guides.tsx"),
  },
];
