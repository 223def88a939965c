// Runs builder/trim.py inside Pyodide: node tools/python.ts FOLDER
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadPyodide } from "pyodide";

const [folder = ""] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/checkout", resolve(".."));
try {
  pyodide.runPython(`
    import sys
    sys.path.append("/checkout")
    from builder.trim import pack
    pack("/checkout/src", "/tmp/python.zip")
  `);
} catch (error) {
  // Left uncaught, Node would print a megabyte of Pyodide's source above the traceback.
  console.error(String(error));
  process.exit(1);
}
writeFileSync(join(folder, "python.zip"), pyodide.FS.readFile("/tmp/python.zip"));
