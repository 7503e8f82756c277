// What the tour asks and explains.

export interface Stop {
  title: string;
  prompt: string;
  /** The epoch that it opens at, and the one that it runs to. */
  from: number;
  epoch: number;
  /** The answer that `explanation` explains. */
  outcome: string;
  explanation: string;
  /** A relation to remove from Simulation 3. */
  without?: string;
}

export const stops: Stop[] = [
  {
    title: "A first guess",
    prompt:
      "The Stripes' son owns their dog and walks it. The Solids' daughter owns theirs, but the " +
      "network is never told who walks it. Early in learning, who will it say?",
    from: 0,
    epoch: 550,
    outcome: "Stripe son",
    explanation:
      "He is the only dog walker it has heard of, and so far one dog looks much like the other. " +
      "It answers by association, as young children often do.",
  },
  {
    title: "The relational shift",
    prompt: "Now it goes on learning the same facts, and nothing new. Who will it say in the end?",
    from: 550,
    epoch: 10_000,
    outcome: "Solid daughter",
    explanation:
      "It is cheapest to learn both families with the same weights, so walked_by comes to work " +
      "like owned_by, and the Solids' dog comes along for the ride. Not every run finds this: " +
      "see how wide the band is.",
  },
  {
    title: "Take away the bridge",
    prompt:
      "Now owned_by is gone. The network still learns that the daughter is owner_of the dog, but " +
      "never the same fact from the dog's side. Who will it say walks the Solids' dog?",
    from: 0,
    epoch: 10_000,
    outcome: "Solid son",
    without: "owned_by",
    explanation:
      "The inference fails. The network cannot turn a fact around, so it falls back on position: " +
      "a son walks that dog, so a son walks this one. What it can infer depends on how the facts " +
      "are put to it.",
  },
];
