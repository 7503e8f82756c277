import { open } from "relata";

const engine = await open();
const { answers } = await engine.ask({ kind: "analogy", a: "sedan", b: "car", c: "robin" });
console.log(answers.map(({ text }) => text).join(" "));
