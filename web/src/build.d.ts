// What tools/site.ts tells each bundle. Every name is a path within the site.

interface SiteFile {
  name: string;
  bytes: number;
  integrity: string;
}

interface EngineFiles {
  wasm: SiteFile;
  glue: SiteFile;
  python: SiteFile;
  lockInfo: import("pyodide").Lockfile["info"];
  tables: Record<string, SiteFile>;
}

interface Release {
  version: string;
  /** Files whose names stay the same from one version to the next. */
  shell: SiteFile[];
  /** These and the tables have a hash of their content in their address. */
  program: SiteFile[];
  tables: SiteFile[];
  /** By code. Each is stored only on a device that uses it. */
  languages: Record<string, SiteFile>;
}

declare const ENGINE_FILES: EngineFiles;
declare const LANGUAGES: Record<string, { name: string; file: SiteFile }>;
declare const RELEASE: Release;
declare const WORKER_SCRIPT: string;

declare module "*.css";
