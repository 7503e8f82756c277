import shipped from "../../../models/sources/relations.json";
import { findRelation } from "../../engine/relations.ts";
import type { Directed, RelationInfo } from "../../engine/types.ts";
import type { SentenceOf } from "../../study/import-items.ts";

/** Read from the pack's sources, so that the builder needs neither the module nor vectors. */
export const relations = shipped as unknown as RelationInfo[];

export const templateOf = ({ relation, converse }: Directed): string =>
  converse ? relation.converseSentence : relation.sentence;

export const sentenceOf: SentenceOf = (name) => {
  try {
    return templateOf(findRelation(relations, name));
  } catch (error) {
    throw new Error(
      `${(error as Error).message} For a relation of your own, add a "sentence" column`,
    );
  }
};
