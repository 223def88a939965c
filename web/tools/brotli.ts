// Compresses Pyodide's two big files, for servers that can send them so: node tools/brotli.ts FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

const [folder = ""] = process.argv.slice(2);
// For the interpreter, quality 10 saves another 8% and takes six times as long.
for (const [name, quality] of Object.entries({ "pyodide.asm.wasm": 9, "pyodide.asm.mjs": 10 })) {
  const content = readFileSync(join("node_modules/pyodide", name));
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(join(folder, `${name}.br`), brotliCompressSync(content, { params }));
}
