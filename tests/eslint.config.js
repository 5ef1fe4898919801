import js from "@eslint/js";

// tsc finds undefined names, and knows the globals of Node.js, browsers and Emscripten.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
