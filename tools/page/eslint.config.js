// The page must run in Safari 15.4. One syntax that a browser lacks makes it refuse the whole script.

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  esx.configs["flat/restrict-to-es2022"],
  {
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, jsnes: "readonly" } },
    settings: { targets: ["safari 15.4", "ios_saf 15.4"], lintAllEsApis: true },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      // The parts of ES2022 and earlier that came only with Safari 16.4
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-class-static-block": "error",
      eqeqeq: "error",
      "max-len": ["error", { code: 120, ignoreStrings: true }],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["**/worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
