// The view of each kind of trial, and what it says after a practice answer.

import type { ComponentType } from "preact";
import type { Answer, KindName, Question } from "../../../study/trials/index.ts";
import { fill, type Wording } from "../../../study/wording.ts";
import { Choice } from "./Choice.tsx";
import { Rating } from "./Rating.tsx";
import { Timed, verdictOn } from "./Timed.tsx";
import { Typed } from "./Typed.tsx";
import type { ViewProps } from "./view.ts";

interface Entry {
  View: ComponentType<ViewProps>;
  feedback(question: Question, answer: Answer, words: Wording): string | undefined;
}

const example: Entry["feedback"] = ({ role, answers: [answer] = [] }, _, words) =>
  role === "practice" && answer ? fill(words.example, { answer }) : undefined;

export const views: Record<KindName, Entry> = {
  typed: { View: Typed, feedback: example },
  choice: { View: Choice, feedback: example },
  rating: { View: Rating, feedback: example },
  timed: { View: Timed, feedback: verdictOn },
  verify: { View: Timed, feedback: verdictOn },
};
