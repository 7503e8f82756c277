// Counterbalances where a timed question's options stand, and so which key or side answers it.

import { seeded, seedOf, shuffled } from "../statistics/random.ts";
import type { StudyItem } from "./study.ts";
import { kindOf, type Question } from "./trials/index.ts";
import { isAmong } from "./trials/kind.ts";

export const leastCommonMultiple = (p: number, q: number): number => {
  let multiple = p;
  while (multiple % q !== 0) multiple += p;
  return multiple;
};

/** How often the lists come, for each option to stand in each place equally often. */
export const copiesFor = (asked: (StudyItem | Question)[]): number =>
  asked.reduce((copies, each) => {
    const { movesOptions, verdicts = each.options } = kindOf(each);
    return movesOptions ? leastCommonMultiple(copies, verdicts?.length || 1) : copies;
  }, 1);

/** Each option so many places further on, the last coming round to the front. */
export function moved(options: string[], places: number): string[] {
  const cut = options.length - (places % options.length);
  return [...options.slice(cut), ...options.slice(0, cut)];
}

/**
 * The questions with their options as the first lists show them. In each list and category, the
 * answers take the places in turn. The turns are drawn by the answers themselves, which the page
 * does not hold, so its source does not tell them.
 */
export function withAnswersSpread(
  questions: Question[],
  items: StudyItem[],
  lists: number[][],
): Question[] {
  const random = seeded(seedOf(JSON.stringify(items.map(({ answers }) => answers))));
  const listsOf = items.map(() => "");
  for (const [place, list] of lists.entries()) {
    for (const index of list) listsOf[index] += `${place},`;
  }
  const category = (item: StudyItem) => item.category?.toLowerCase() ?? "";
  const dealt = shuffled([...items.entries()], random).sort(
    ([, p], [, q]) => Number(category(p) > category(q)) - Number(category(p) < category(q)),
  );
  const turns = new Map<string, number>();
  const spread = [...questions];
  for (const [index, item] of dealt) {
    const { movesOptions, takesOptions } = kindOf(item);
    if (!movesOptions || !takesOptions) continue;
    const isRight = (option: string) => Number(isAmong(option, item.answers));
    const options = shuffled(item.options, random).sort((p, q) => isRight(q) - isRight(p));
    const alike = JSON.stringify([
      item.role,
      options.length,
      item.answers.length > 0,
      listsOf[index],
    ]);
    const turn = turns.get(alike) ?? Math.floor(random() * options.length);
    turns.set(alike, turn + 1);
    spread[index] = { ...questions[index], options: moved(options, turn) } as Question;
  }
  return spread;
}
