// esbuild makes a file for each set of screens that share code, and each file slows a start. If
// every lazy screen imports the main script, which has run by then, all that it holds is one file.
import { join, relative, sep } from "node:path";
import type { Plugin } from "esbuild";

const namespace = "lazy";

export const lazyScreens: Plugin = {
  name: "lazy-screens",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import" || /\/main$|\.json$/.test(path)) return undefined;
      return { namespace, path: relative(".", join(resolveDir, path)).replaceAll(sep, "/") };
    });
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `import "./src/main"; export * from "./${path}";`,
      resolveDir: ".",
    }));
  },
};
