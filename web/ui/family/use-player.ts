// Keeps a player and the address in step.

import { useEffect, useRef, useState } from "preact/hooks";
import { address } from "../shared/url.ts";
import { param, readFocus, update } from "./address.ts";
import { Player, type Scene } from "./player.ts";
import { readSetup, setupParams } from "./world-url.ts";

/** Browsers limit how often the address may change, so it waits for the timeline to rest. */
const restFor = 250;

/** Acts on the player of the present address, which may not be on screen yet. */
export type Command = (act: (player: Player) => void) => void;

// The version is written with the first change of any kind, which must not restart training.
const setupKey = () =>
  JSON.stringify([param("v") ?? "1", ...setupParams.filter((name) => name !== "v").map(param)]);

export function usePlayer() {
  const [shown, setShown] = useState<{ player?: Player; scene?: Scene; problem?: string }>({});
  const now = useRef<{ key?: string; epoch?: number; opened?: Promise<Player | undefined> }>(
    {},
  ).current;
  const command: Command = (act) => void now.opened?.then((player) => player && act(player));

  async function open(): Promise<Player | undefined> {
    const { key } = now;
    try {
      const setup = await readSetup(address.value.params);
      const player: Player = new Player(setup, readFocus(setup.world), (scene) =>
        setShown({ player, scene }),
      );
      return player;
    } catch (error) {
      if (key === now.key) setShown({ problem: (error as Error).message });
      return undefined;
    }
  }

  function follow(): void {
    if (address.value.path !== "family") return;
    if (now.key !== setupKey()) {
      command((player) => player.close());
      Object.assign(now, { key: setupKey(), epoch: undefined });
      now.opened = open();
    }
    const epoch = Number(param("epoch") ?? 0);
    if (epoch !== now.epoch) command((player) => player.seek(player.momentAt(epoch)));
    now.epoch = epoch;
    command((player) => player.look(readFocus(player.setup.world), param("results") !== null));
  }
  // At once and not after a render, so that a press right after a change finds the new player.
  useEffect(() => {
    const stop = address.subscribe(follow);
    return () => {
      stop();
      command((player) => player.close());
    };
  }, []);

  const { player } = shown;
  const resting = player && !player.playing.value ? player.epoch : undefined;
  useEffect(() => {
    const write = (current: Player) => {
      if (current !== player || resting === undefined || resting === now.epoch) return;
      now.epoch = resting;
      update({ epoch: resting === 0 ? undefined : `${resting}` });
    };
    const timer = setTimeout(command, restFor, write);
    return () => clearTimeout(timer);
  }, [player, resting, now.epoch]);

  function reset(): void {
    now.key = undefined;
    update({ epoch: undefined, results: undefined });
  }
  return { ...shown, command, reset };
}
