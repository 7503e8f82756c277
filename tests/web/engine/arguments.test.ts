import fc from "fast-check";
import { expect, test } from "vitest";
import { open, RelataError } from "../../../web/cli/library.ts";
import { analogy, robin } from "./support.ts";

const engine = await open();
const question = analogy("sedan", "car", "robin");
const call = (method: string, ...args: unknown[]) =>
  Reflect.apply(Reflect.get(engine, method), engine, args);

test.each([["/my/pack"], [null], [{ folder: "pack" }], [{ pack: 3 }], [{ pack: "" }], [[]]])(
  "open(%j) does not open the shipped pack",
  (options) => expect(open(options as never)).rejects.toMatchObject({ kind: "input" }),
);

test("a missing pack is a RelataError", () =>
  expect(open({ pack: "no/such/pack" })).rejects.toBeInstanceOf(RelataError));

test.each([
  ["ask", [{ ...robin, missing: "First" }], /question\.missing is wrong: expected .*"first"/],
  ["ask", [{ ...robin, missing: undefined }], /question\.missing is missing/],
  ["ask", [question, { options: "bird" }], /options\.options is wrong: expected Array/],
  ["ask", [question, { unfiltered: "no" }], /options\.unfiltered is wrong/],
  ["ask", [{ ...question, c: 3 }], /question\.c is wrong/],
  ["ask", [], /question is missing/],
  ["related", ["bee"], /second is missing/],
  ["similarity", ["ab", ["c", "d"]], /the first pair is wrong/],
  ["teach", [[{ name: "eats" }]], /relations\.0\.converse is missing/],
])("%s(%j) names what is wrong", async (method, args, message) => {
  await expect(call(method, ...args)).rejects.toMatchObject({
    name: "RelataError",
    kind: "input",
    message: expect.stringMatching(message),
  });
});

test("whatever a method is given, it fails only with a RelataError", async () => {
  const methods = "ask read suggest related similarity typicality path check map refit".split(" ");
  const values = fc.array(fc.oneof(fc.anything(), fc.constantFrom(question, robin, "bee", {})));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...methods), values, async (method, args) => {
      const error = await call(method, ...args).then(
        () => undefined,
        (thrown: unknown) => thrown,
      );
      if (error) expect(error).toBeInstanceOf(RelataError);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a disposed engine says so, also to a job under way, and may be disposed again", async () => {
  const own = await open();
  const asked = own.ask(question);
  own.dispose();
  own.dispose();
  await expect(asked).rejects.toThrow("disposed");
  await expect(own.read("bee")).rejects.toThrow("disposed");
  expect(() => own.info()).toThrow(RelataError);
});
