import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
  // tsc finds undefined names, and knows the globals of Node.js, browsers and Emscripten.
  { rules: { "no-undef": "off" } },
];
