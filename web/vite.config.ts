import { createHash } from "node:crypto";
import { statSync } from "node:fs";

import { defineConfig } from "vite";

import { FRAME_SCRIPT } from "./src/python/frame.ts";

const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const sizes = PYODIDE_FILES.map((name) => statSync(new URL(`node_modules/pyodide/${name}`, import.meta.url)).size);

/** The site talks to no other host. The sandbox's frame inherits this, and adds a stricter policy. */
const POLICY = [
  "default-src 'self'",
  `script-src 'self' 'wasm-unsafe-eval' blob: 'sha256-${createHash("sha256").update(FRAME_SCRIPT).digest("base64")}'`,
  "style-src 'self' 'unsafe-inline'",
  "base-uri 'none'",
];

export default defineConfig({
  // Relative addresses work from any folder.
  base: "./",
  define: { PYTHON_BYTES: sizes.reduce((sum, size) => sum + size) },
  build: { assetsInlineLimit: 0, reportCompressedSize: false, license: { fileName: "licenses.md" } },
  plugins: [
    {
      name: "content-security-policy",
      transformIndexHtml: () => [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY.join("; ") } },
      ],
    },
  ],
});
