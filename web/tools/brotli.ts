// Compresses Pyodide's two big files, for servers that can send them so: node tools/brotli.ts FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

const [folder = ""] = process.argv.slice(2);
// Quality 10 saves another 8%, and takes six times as long.
const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
for (const name of ["pyodide.asm.wasm", "pyodide.asm.mjs"]) {
  const content = readFileSync(join("node_modules/pyodide", name));
  writeFileSync(join(folder, `${name}.br`), brotliCompressSync(content, { params }));
}
