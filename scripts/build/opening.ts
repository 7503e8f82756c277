import { openEngine } from "../../web/cli/engine.ts";
import { findRelation } from "../../web/engine/asking/relations.ts";
import { fillIn } from "../../web/engine/asking/sentences.ts";
import { listing, type Opening, openings } from "../../web/ui/complete/opening.ts";

/** The shipped pack's answer to the question that the home screen opens on. */
export async function answerOpening(): Promise<Opening> {
  const engine = await openEngine();
  const info = engine.info();
  const directed = findRelation(info.relations, openings.relation.relation);
  const result = await engine.ask(fillIn(openings.relation.word, directed, false), listing());
  engine.dispose();
  return { info: { ...info, relations: [directed.relation] }, result };
}
