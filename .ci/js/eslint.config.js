// The patterns are relative to the project's root, where `npm run lint` runs this.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["crates/draw/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.{js,cjs,mjs}"], ignores: ["crates/draw/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/cli/render/*.js"], languageOptions: { globals: { ...globals.browser, probe: "readonly" } } },
  // A starter's parameters are there for the learner to use.
  { files: ["**/starters/*.cjs"], rules: { "no-unused-vars": "off" } },
];
