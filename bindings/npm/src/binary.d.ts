/** The WebAssembly module. scripts/build-npm writes binary.js. */
export declare const base64: string;
