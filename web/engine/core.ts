import createModule, { type MainModule } from "../../build/wasm/relata.mjs";
import { checkArguments } from "./arguments.ts";
import { RelataError } from "./errors.ts";

/** The C++ module. Its declarations are generated from wasm/bindings. */
export type Core = MainModule;

type Callable = (...args: unknown[]) => unknown;

/** Makes every bound function, constructor and method throw C++ exceptions as errors. */
function carryExceptions(core: Core): void {
  const { _emscripten_stack_get_current: stackSave, __emscripten_stack_restore: stackRestore } =
    core;
  function guard<Result>(call: () => Result): Result {
    const stack = stackSave();
    try {
      return call();
    } catch (thrown) {
      if (thrown instanceof Error) throw thrown;
      // An exception that leaves the module does not unwind its stack pointer.
      stackRestore(stack);
      throw new RelataError("input", core.exceptionMessage(thrown));
    }
  }
  function wrapFunctions(owner: object): void {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (typeof value !== "function" || name === "constructor") continue;
      if (/^[A-Z]/.test(name)) wrapFunctions(value.prototype);
      const guarded = new Proxy<Callable>(value, {
        apply: (target, self, args) => guard(() => Reflect.apply(target, self, args)),
        construct: (target, args) => guard(() => Reflect.construct(target, args)),
      });
      Reflect.set(owner, name, guarded);
    }
  }
  wrapFunctions(core);
}

/** As in web/ui/index.html, which checks the page's own needs. */
export const browsers = "Chrome 117, Firefox 121, Safari 16.4 or a later version";

// The smallest module that holds a 128-bit value: one function with a v128 local.
const simdProbe = Uint8Array.from([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11,
]);

/** Starts the module from the bytes of relata.wasm. */
export async function loadCore(wasm: Uint8Array): Promise<Core> {
  checkArguments({ wasm: ["bytes", wasm] });
  const simd = typeof WebAssembly !== "undefined" && WebAssembly.validate(simdProbe);
  if (!simd || !Array.prototype.toSorted) {
    const lack = simd ? "is too old for" : "cannot run WebAssembly with SIMD, which it needs for";
    throw new RelataError("unsupported", `This browser ${lack} Relata's models. Use ${browsers}.`);
  }
  const module = await WebAssembly.compile(wasm as BufferSource).catch((cause: Error) => {
    throw new RelataError("download", `relata.wasm could not be started: ${cause.message}`);
  });
  const core = await createModule({
    instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void) {
      WebAssembly.instantiate(module, imports).then(ready);
      return {};
    },
  });
  carryExceptions(core);
  return core;
}
