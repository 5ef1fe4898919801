// Takes the place of the package's load.js, so that the package runs on the module that holds the C cases.
const module = await WebAssembly.compileStreaming(fetch("cases.wasm"));

/** The page adds its own before the package first calls the module. */
export const moreImports = {};

export function instantiate(_, imports) {
  const all = { ...imports, ...moreImports };
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (all[from] ??= {})[name] ??= () => {
      throw new Error(`The cases called ${name}.`);
    };
  }
  const { exports } = new WebAssembly.Instance(module, all);
  exports._initialize();
  return exports;
}
