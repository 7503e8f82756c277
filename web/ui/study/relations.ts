import { taughtInfo } from "../../engine/asking/sentences.ts";
import type { RelationInfo } from "../../engine/types.ts";
import type { SentenceOf } from "../../study/import-items.ts";
import { taught } from "../shared/taught.ts";
import { sentenceIn, shippedRelations } from "./sentences.ts";

/** The pack's sources and the taught examples, so that the builder needs neither the module nor vectors. */
export const relations = (): RelationInfo[] => [
  ...shippedRelations,
  ...taught.value.map((each) => taughtInfo(each, each.pairs[0] ?? ["", ""])),
];

export const sentenceOf: SentenceOf = (name) => sentenceIn(relations(), name);
