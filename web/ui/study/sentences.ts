import shipped from "../../../models/sources/relations.json";
import { findRelation } from "../../engine/asking/relations.ts";
import type { Directed, RelationInfo } from "../../engine/types.ts";

export const shippedRelations = shipped as unknown as RelationInfo[];

export const templateOf = ({ relation, converse }: Directed): string =>
  converse ? relation.converseSentence : relation.sentence;

export function sentenceIn(relations: RelationInfo[], name: string): string {
  try {
    return templateOf(findRelation(relations, name));
  } catch (error) {
    throw new Error(
      `${(error as Error).message} For a relation of your own, add a "sentence" column`,
    );
  }
}
