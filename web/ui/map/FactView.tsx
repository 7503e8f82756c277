import { Fragment } from "preact";
import { innerFacts, phrasesOf } from "../../engine/mapping/fact-text.ts";
import type { Fact } from "../../engine/mapping/types.ts";

/** A fact as a sentence, with its concepts marked. */
export function FactView({ fact }: { fact: Fact }) {
  return (
    <span class={innerFacts(fact).length > 0 ? "map-fact about" : "map-fact"}>
      {phrasesOf(fact).map((phrase, at) => (
        <Fragment key={at}>
          {at > 0 && " "}
          {"relation" in phrase ? (
            <i>{phrase.relation}</i>
          ) : typeof phrase.argument === "string" ? (
            <b>{phrase.argument}</b>
          ) : (
            <>
              (<FactView fact={phrase.argument} />)
            </>
          )}
        </Fragment>
      ))}
    </span>
  );
}
