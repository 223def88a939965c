// What tools/site.ts tells each bundle. Every name is a path within the site.

interface Download {
  name: string;
  bytes: number;
}

interface EngineFiles {
  wasm: Download;
  glue: Download;
  python: Download;
  lockInfo: import("pyodide").Lockfile["info"];
  tables: Record<string, Download>;
}

interface Release {
  version: string;
  /** Files whose names stay the same from one version to the next. */
  shell: string[];
  /** These and the tables have a hash of their content in their address. */
  program: string[];
  tables: string[];
}

declare const ENGINE_FILES: EngineFiles;
declare const RELEASE: Release;
declare const WORKER_SCRIPT: string;

declare module "*.css";
