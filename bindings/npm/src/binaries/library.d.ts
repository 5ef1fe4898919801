/** The whole library, as WebAssembly. pack.js writes the module. */
export declare function unpack(): Uint8Array<ArrayBuffer>;
