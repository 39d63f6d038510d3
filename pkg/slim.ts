import { start } from "./engine.js";
import { errorOf } from "./error.js";
import * as bindings from "./generated/bindings.js";

export * from "./api.js";

/** Where `sunderkit.wasm` is, or the thing itself. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

/** Reads the bytes, and does not stream them, since streaming needs a MIME type that many servers get wrong. */
async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (source instanceof URL && source.protocol === "file:" && typeof process === "object") {
    return WebAssembly.compile(process.getBuiltinModule("node:fs").readFileSync(source));
  }
  if (typeof source === "string" || source instanceof URL) return compile(await fetch(source));
  if (!(source instanceof Response)) return WebAssembly.compile(source);
  if (!source.ok) throw new Error(`${source.url} answered ${source.status}`);
  return WebAssembly.compile(await source.arrayBuffer());
}

let loading: Promise<void> | undefined;

/**
 * Loads the wasm, once. By default it is `sunderkit.wasm`, beside this module. After a failure it can be tried again.
 * @example
 * import { init, roll } from "sunderkit/slim";
 * await init();
 * roll("2d6", { dice: [3, 4] }).total; // => 7
 * @see [Entries](../../docs/api.md#entries)
 */
export function init(source?: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  loading ??= Promise.resolve(source)
    .then((given) => compile(given ?? new URL("./sunderkit.wasm", import.meta.url)))
    .then((module) => start(bindings, module))
    .catch((cause: unknown) => {
      loading = undefined;
      const why = cause instanceof Error ? cause.message : String(cause);
      throw errorOf({ code: "load-failed", reason: "load-failed", params: { why } }, { cause });
    });
  return loading;
}
