import { open, type Result } from "relata";
import RelataPlugin from "relata/jspsych";
import "relata/puzzles";

const engine = await open();
const result: Result = await engine.ask({ kind: "analogy", a: "sedan", b: "car", c: "robin" });

const output = document.getElementById("answer") as HTMLOutputElement;
output.value = result.answers.map(({ text }) => text).join(" ");
output.title = RelataPlugin.info.name;

export function typesAreNotAny(): void {
  // @ts-expect-error: an analogy has three words
  engine.ask({ kind: "analogy", a: "sedan" });
  // @ts-expect-error: the plugin has no such parameter
  RelataPlugin.info.parameters.nonsense;
}
