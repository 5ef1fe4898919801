import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
  // tsc finds the components that JSX uses, which this rule does not see.
  { files: ["**/*.jsx"], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } }, rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^[A-Z]" }] } },
  // tsc finds undefined names, and knows the globals of Node.js, browsers and Emscripten.
  { rules: { "no-undef": "off" } },
];
