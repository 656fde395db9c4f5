import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/dist/", "**/target/", ".tools/", "**/pkg/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["tests/**", "bench/**", "*.config.js", "crates/wingbeat-js/pack/**", "crates/lab/editor/bundle.js", "**/npm/src/command.js"], languageOptions: { globals: globals.node } },
];
