/** Starts one of the package's WebAssembly modules, or throws an error that says why it cannot. */
export function instantiate(
  unpack: () => Uint8Array<ArrayBuffer>,
  imports: WebAssembly.Imports = {},
): WebAssembly.Exports {
  try {
    const env = { emscripten_notify_memory_growth: () => undefined };
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(unpack()), { env, ...imports });
    (exports._initialize as () => void)();
    return exports;
  } catch (cause) {
    throw new Error(
      "helve: its WebAssembly could not be loaded. If the page has a content security policy, add " +
        `'wasm-unsafe-eval' to script-src. The cause was: ${cause}`,
      { cause },
    );
  }
}
