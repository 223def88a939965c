// The oldest browsers that the site supports. Pyodide runs in nothing older.
import type { BuildOptions } from "esbuild";

export const FOR_SUPPORTED_BROWSERS: BuildOptions = {
  target: ["safari16.4", "chrome112", "firefox115"],
};
