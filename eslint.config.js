import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** A folder of the server imports only from those before it. The first seven do no I/O. */
const PURE = ["markup", "phrases", "model", "terms", "analysis", "export", "review"];
const LAYERS = [...PURE, "training", "runtime", "lsp", "cli"];

function layer(folder, index) {
  const later = LAYERS.slice(index + 1);
  const patterns = [{ regex: "^vscode$|^vscode-languageclient|/client/", message: "Only client/ knows VS Code." }];
  if (later.length > 0) {
    patterns.push({
      regex: `^(\\.\\./)+(${later.join("|")})/`,
      message: "Imports run one way: see docs/architecture.md.",
    });
  }
  if (PURE.includes(folder)) {
    patterns.push({ regex: "^node:|^onnxruntime", message: `${folder}/ does no I/O: hand it what it needs.` });
  }
  if (folder !== "lsp") {
    patterns.push({ regex: "^vscode-languageserver(?!-textdocument)", message: "Only lsp/ knows the protocol." });
  }
  return { files: [`server/src/${folder}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default defineConfig(
  { ignores: ["dist", "bin", ".cache"] },
  js.configs.recommended,
  typescript.configs.strict,
  typescript.configs.stylistic,
  {
    files: ["{client,server,scripts,bench}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["test/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  LAYERS.map(layer),
  {
    files: ["client/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "/server/src/(?!lsp/protocol$)", message: "The client shares only lsp/protocol.ts." }] },
      ],
    },
  },
);
