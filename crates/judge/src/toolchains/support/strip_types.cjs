// Turns TypeScript into JavaScript with Node's own means. If it has none, nothing is written.
"use strict";

const fs = require("fs");

const [input = "", output = ""] = process.argv.slice(2);
const strip = Reflect.get(require("module"), "stripTypeScriptTypes");

// The first keeps every line in place. Only the second takes enums and parameter properties.
for (const options of strip ? [{}, { mode: "transform", sourceMap: true, sourceUrl: input }] : []) {
  try {
    fs.writeFileSync(output, strip(fs.readFileSync(input, "utf8"), options));
    break;
  } catch (error) {
    const { code, stack } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === "ERR_INVALID_TYPESCRIPT_SYNTAX") {
      console.error(String(stack).replace(/^(?=:\d)/, input));
      process.exit(1);
    }
  }
}
