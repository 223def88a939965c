// The oldest browsers that the site supports. Pyodide runs in nothing older.
import { readFileSync } from "node:fs";
import type { BuildOptions, Plugin } from "esbuild";
import { transform } from "lightningcss";

/** By their names in MDN's compatibility data. */
export const OLDEST = { safari: "16.4", safari_ios: "16.4", chrome: "112", firefox: "115" };

/** Lightning CSS takes a byte for each part of a version. */
function packed(version: string): number {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return (major << 16) | (minor << 8);
}

/** esbuild alone would leave `light-dark()` as it is. */
export function loweredCss(path: string): string {
  const targets = {
    safari: packed(OLDEST.safari),
    ios_saf: packed(OLDEST.safari_ios),
    chrome: packed(OLDEST.chrome),
    firefox: packed(OLDEST.firefox),
  };
  return transform({ filename: path, code: readFileSync(path), targets }).code.toString();
}

const lowerCss: Plugin = {
  name: "lower-css",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: loweredCss(path),
      loader: "css",
    }));
  },
};

export const FOR_SUPPORTED_BROWSERS = {
  target: Object.entries(OLDEST).map(([name, from]) => name.replace("safari_", "") + from),
  plugins: [lowerCss],
} satisfies BuildOptions;
