// What spoke for one answer, and whose model gave it.

import type { Answer, Evidence, Model } from "../../engine/types.ts";
import { evidenceLabels, modelNotes, scoreText, steps } from "./models.ts";
import type { Posed } from "./posed.ts";

const signed = (weight: number): string =>
  Math.abs(weight) < 0.05 ? "0.0" : `${weight < 0 ? "−" : "+"}${Math.abs(weight).toFixed(1)}`;

function Weights({ groups }: Pick<Evidence, "groups">) {
  const weights = groups.map(({ weight }) => weight);
  const low = Math.min(0, ...weights);
  const span = Math.max(1, ...weights) - low;
  const share = (weight: number) => `${(100 * weight) / span}%`;
  return (
    <table class="complete-weights">
      <caption class="muted">
        What each kind of evidence adds to the log odds, against an average candidate.
      </caption>
      <tbody>
        {groups
          .toSorted((p, q) => q.weight - p.weight)
          .map(({ group, weight }) => (
            <tr key={group} data-against={weight < 0}>
              <th scope="row">{evidenceLabels[group]}</th>
              <td>
                <span class="complete-weight">
                  <span
                    style={{
                      left: share(Math.min(weight, 0) - low),
                      width: share(Math.abs(weight)),
                    }}
                  />
                </span>
              </td>
              <td class="complete-score">{signed(weight)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function Links({ between: [first, second], links }: Pick<Evidence, "between" | "links">) {
  if (links.length === 0) return null;
  return (
    <ul class="complete-links" aria-label="Known links">
      {links.map((link) => (
        <li key={link}>
          {first} <i>{link}</i> {second}
        </li>
      ))}
    </ul>
  );
}

const bases = {
  recalled: ["Recalled", "A stored link leads from"],
  inferred: ["Inferred", "No stored link leads from"],
};

export function Reasons({ posed, model, answer }: { posed: Posed; model: Model; answer: Answer }) {
  const { whose, note, score } = modelNotes[model];
  return (
    <section class="card stack complete-reasons" aria-labelledby="complete-reasons">
      <h2 id="complete-reasons">Why “{answer.text}”?</h2>
      {answer.unchanged ? (
        <p>
          The question changes one group of people for another, which says nothing about “
          {answer.text}”. A rule keeps the word, in place of the model's guesses.
        </p>
      ) : answer.evidence ? (
        <>
          {answer.basis && (
            <p class="muted">
              <span class="badge">{bases[answer.basis][0]}</span> {bases[answer.basis][1]} “
              {answer.evidence.between[0]}” to “{answer.text}”.
            </p>
          )}
          <Links between={answer.evidence.between} links={answer.evidence.links.slice(0, 3)} />
          <Weights groups={answer.evidence.groups} />
        </>
      ) : (
        <ol class="complete-steps">
          {steps(model, posed).map((step) => (
            <li key={step}>{step}</li>
          ))}
          <li>
            “{answer.text}” gets a {score} of <strong>{scoreText(model, answer)}</strong>.
          </li>
        </ol>
      )}
      <p class="complete-credit muted">
        <strong>
          {model}: {whose}.
        </strong>{" "}
        {note}
      </p>
    </section>
  );
}
