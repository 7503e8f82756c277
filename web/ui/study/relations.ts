import shipped from "../../../models/sources/relations.json";
import { findRelation } from "../../engine/relations.ts";
import { taughtInfo } from "../../engine/sentences.ts";
import type { Directed, RelationInfo } from "../../engine/types.ts";
import type { SentenceOf } from "../../study/import-items.ts";
import { taught } from "../shared/taught.ts";

/** The pack's sources and the taught examples, so that the builder needs neither the module nor vectors. */
export const relations = (): RelationInfo[] => [
  ...(shipped as unknown as RelationInfo[]),
  ...taught.value.map((each) => taughtInfo(each, each.pairs[0] ?? ["", ""])),
];

export const templateOf = ({ relation, converse }: Directed): string =>
  converse ? relation.converseSentence : relation.sentence;

export const sentenceOf: SentenceOf = (name) => {
  try {
    return templateOf(findRelation(relations(), name));
  } catch (error) {
    throw new Error(
      `${(error as Error).message} For a relation of your own, add a "sentence" column`,
    );
  }
};
