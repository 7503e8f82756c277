import { useState } from "preact/hooks";
import type { World } from "../../engine/family/world.ts";
import { tidyName } from "../../tables/world.ts";
import { Choice } from "./Ask.tsx";
import type { Apply } from "./edits.ts";
import { withOwner, withoutPerson, withPerson } from "./edits.ts";
import { kinshipOf } from "./kinship.ts";

export function People({ world, apply }: { world: World; apply: Apply }) {
  const [name, setName] = useState("");
  const [like, setLike] = useState("");
  const members = [...kinshipOf(world).members.values()];
  const model = world.subjects.indexOf(like);
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (
      await apply(`Added ${tidyName(name)}.`, () =>
        withPerson(world, tidyName(name), world.subjects[model]),
      )
    )
      setName("");
  }
  return (
    <>
      <h3>People</h3>
      <div class="row">
        {world.subjects.map((person) => (
          <button
            key={person}
            type="button"
            class="chip"
            aria-label={`Remove ${person}`}
            onClick={() => apply(`Removed ${person}.`, () => withoutPerson(world.facts, person))}
          >
            {person} <span aria-hidden="true">×</span>
          </button>
        ))}
      </div>
      <form class="family-fields" onSubmit={add}>
        <label class="field">
          New person
          <input
            required
            pattern=".*\S.*"
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <Choice
          label="With the facts of"
          names={["Nobody", ...world.subjects]}
          chosen={model + 1}
          onChoose={(person, index) => setLike(index === 0 ? "" : person)}
        />
        <button type="submit">Add person</button>
      </form>
      <div class="family-fields">
        {members.map((pet) => {
          const [owner] = pet.owners;
          if (owner === undefined) return null;
          const names = members
            .filter((member) => member.family === pet.family && member !== pet)
            .map((member) => member.name);
          return (
            <Choice
              key={pet.name}
              label={`Owner of ${pet.name}`}
              names={names}
              chosen={names.indexOf(owner)}
              onChoose={(next) =>
                apply(`Gave ${pet.name} to ${next}.`, () =>
                  withOwner(world.facts, pet.name, owner, next),
                )
              }
            />
          );
        })}
      </div>
    </>
  );
}
