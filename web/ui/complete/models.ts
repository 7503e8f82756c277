import { phraseOf } from "../../engine/asking/sentences.ts";
import type { Answer, FeatureGroup, Model, Related } from "../../engine/types.ts";
import { modelTraits } from "../../engine/types.ts";
import type { Posed } from "./posed.ts";

/** Whose each model is, what to know about it, and what its score means. */
export const modelNotes: Record<Model, { whose: string; note: string; score: string }> = {
  relata: {
    whose: "This project's own model",
    note: "It ranks a shortlist with a small learned network. Besides word vectors and BART it draws on WordNet and on model-labelled word associations, so it goes beyond the published BART-Gen theory.",
    score: "probability",
  },
  "bart-gen": {
    whose: "The published model of Ichien, Kan, Holyoak and Lu",
    note: "It has only word vectors and relations learned from examples. Its first answers are often forms of the cue, with the right word further down.",
    score: "cosine",
  },
  "bart-gen-test": {
    whose: "The reranking that the BART-Gen paper proposes",
    note: "The paper suggests it but does not run it.",
    score: "score",
  },
  "3cosadd": {
    whose: "The standard vector-offset baseline",
    note: "It learns no relations.",
    score: "cosine",
  },
  "3cosmul": {
    whose: "The multiplicative offset baseline",
    note: "It learns no relations.",
    score: "score",
  },
  nearest: {
    whose: "A baseline that ignores the relation",
    note: "It shows how far association alone goes.",
    score: "cosine",
  },
};

/** How a model that gives no evidence reaches its answers, in the question's own words. */
export function steps(model: Model, { question, source, cue }: Posed): string[] {
  const [a, b] = source;
  const named = question.kind === "relation";
  const [from, to] = named
    ? ["the given words of the relation's examples", "their answers"]
    : [`“${a}”`, `“${b}”`];
  const start = `Start from the vector of “${cue}”, the cue.`;
  const generate = [
    named
      ? "Take the weights that BART learned for this relation from example pairs."
      : `Estimate how well each learned relation fits ${a} : ${b}, and blend the relations' weights accordingly.`,
    `${start} Move it until the pair fits the relation, but not far from where it began.`,
    "Rank all words by their cosine with that predicted point.",
  ];
  switch (model) {
    case "relata":
      return [];
    case "bart-gen":
      return generate;
    case "bart-gen-test":
      return [...generate, "Reorder the first 20 by how well their relation to the cue matches."];
    case "3cosadd":
      return [
        start,
        `Add the step from ${from} to ${to}.`,
        "Rank all words by their cosine with that point.",
      ];
    case "3cosmul":
      return [
        `Multiply each word's similarities to “${cue}” and to ${named ? "the answers of the relation's examples" : to}.`,
        `Divide by its similarity to ${from}.`,
      ];
    case "nearest":
      return [start, "Rank all words by their cosine with it."];
  }
}

export const evidenceLabels: Record<FeatureGroup, string> = {
  vectors: "Closeness in meaning",
  bart: "BART's relations",
  form: "Word form and frequency",
  wordnet: "WordNet links",
  associations: "Word associations",
  types: "Guessed kind of link",
  encoder: "Likeness of the relations",
};

export function percent(probability: number): string {
  if (probability < 0.005) return "<1%";
  return probability > 0.995 ? ">99%" : `${Math.round(probability * 100)}%`;
}

export function scoreText(model: Model, { score, unchanged }: Answer): string {
  if (unchanged) return "rule";
  return modelTraits[model].probabilistic ? percent(score) : score.toFixed(3);
}

/** Likeliest first. Of two directions that read the same, only the likelier stays. */
export function likeliest({ relations }: Related): Related["relations"] {
  const seen = new Set<string>();
  return relations
    .toSorted((p, q) => q.probability - p.probability)
    .filter((each) => !seen.has(phraseOf(each)) && seen.add(phraseOf(each)));
}
