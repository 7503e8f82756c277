// Keeps a player and the address in step.

import { useEffect, useRef, useState } from "preact/hooks";
import { address } from "../shared/url.ts";
import { param, readFocus, update } from "./address.ts";
import { Player, type Scene } from "./player.ts";
import { readSetup, setupParams } from "./world-url.ts";

/** Browsers limit how often the address may change, so it waits for the timeline to rest. */
const restFor = 250;

export function usePlayer() {
  const [player, setPlayer] = useState<Player>();
  const [scene, setScene] = useState<Scene>();
  const [problem, setProblem] = useState<string>();
  const [resets, setResets] = useState(0);

  // The version is written with the first change of any kind, which must not restart training.
  const key = JSON.stringify(
    setupParams.map((name) => (name === "v" ? (param(name) ?? "1") : param(name))),
  );
  useEffect(() => {
    let opened: Player | undefined;
    let left = false;
    readSetup(address.value.params).then(
      (setup) => {
        if (left) return;
        opened = new Player(setup, readFocus(setup.world), setScene);
        setPlayer(opened);
        setProblem(undefined);
      },
      (error: Error) => left || setProblem(error.message),
    );
    return () => {
      left = true;
      opened?.close();
    };
  }, [key, resets]);

  const focus = player && readFocus(player.setup.world);
  useEffect(() => {
    if (focus) player.look(focus);
  }, [player, JSON.stringify(focus)]);

  const linked = Number(param("epoch") ?? 0);
  const written = useRef<[Player, number]>(undefined);
  useEffect(() => {
    const ownWrite = written.current?.[0] === player && written.current?.[1] === linked;
    if (!ownWrite) player?.seek(player.momentAt(linked));
    written.current = undefined;
  }, [player, linked]);

  const resting = player && !player.playing.value ? player.epoch : undefined;
  useEffect(() => {
    if (!player || resting === undefined || resting === linked) return;
    const timer = setTimeout(() => {
      written.current = [player, resting];
      update({ epoch: resting === 0 ? undefined : `${resting}` });
    }, restFor);
    return () => clearTimeout(timer);
  }, [player, resting, linked, key]);

  function reset(): void {
    update({ epoch: undefined, results: undefined });
    setResets(resets + 1);
  }
  return { player, scene, problem, reset };
}
