import { nameKey } from "../../text/normalise.ts";
import { RelataError } from "../errors.ts";

type Named = { name: string; converse: string };

/** Refuses a name or converse that another relation has: questions could reach only one of them. */
export function checkNamesFree(added: Named[], others: Named[]): void {
  const owners = new Map<string, Named>();
  for (const relation of [...others, ...added]) {
    for (const name of [relation.name, relation.converse].filter(Boolean)) {
      const owner = owners.get(nameKey(name)) ?? relation;
      if (owner !== relation && added.includes(relation)) {
        const as =
          nameKey(owner.name) === nameKey(name) ? "" : `, as the converse of “${owner.name}”`;
        throw new RelataError(
          "input",
          `You have taught “${name}” already${as}. Edit it, or use another name.`,
        );
      }
      owners.set(nameKey(name), relation);
    }
  }
}
