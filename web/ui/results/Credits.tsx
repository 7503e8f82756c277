import wordnetLicence from "../../../models/WORDNET-LICENSE?raw";

/** Every copy of the site holds the pack, so every copy carries its credits. */
export function Credits() {
  return (
    <section class="stack" aria-labelledby="results-credits">
      <h2 id="results-credits">Credits</h2>
      <p class="muted">
        The word vectors are distilled from MPNet and MiniLM sentence encoders, RoBERTa, GPT-2 and
        spaCy’s vectors (Explosion). The vocabulary and links draw on WordNet (Princeton University)
        and wordfreq (Robyn Speer). Relations and the ranker are fitted on SemEval-2012 Task 2
        (Jurgens, Mohammad, Turney and Holyoak), on data of Peterson, Chen and Griffiths (2020), and
        on model-labelled examples and word associations. Relata’s code is under the MIT licence,
        and its pack under CC BY-SA 4.0.
      </p>
      <details>
        <summary>WordNet’s licence</summary>
        <p class="muted">{wordnetLicence}</p>
      </details>
    </section>
  );
}
