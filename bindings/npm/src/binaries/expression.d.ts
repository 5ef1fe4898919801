/** helve_expression_evaluate alone, as WebAssembly. pack.js writes the module. */
export declare function unpack(): Uint8Array<ArrayBuffer>;
