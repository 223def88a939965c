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
  /** What is fetched only when an answer needs it: the solver's tables, puzzles, the classroom. */
  extras: Record<string, SiteFile>;
}

interface Release {
  version: string;
  /** Files whose names stay the same from one version to the next. */
  shell: SiteFile[];
  /** These and the extras have a hash of their content in their address. */
  program: SiteFile[];
  extras: SiteFile[];
  /** By code. Each is stored only on a device that uses it. */
  languages: Record<string, SiteFile>;
  /** By language, every page but the bare root. They are stored with their language. */
  pages: Record<string, SiteFile[]>;
  /** By language, the lessons of the course, which are stored with it too. */
  courses: Record<string, SiteFile>;
}

/** What the head of every page names. */
interface PageFiles {
  policy: string;
  early: string;
  script: string;
  chunks: string[];
}

/** By language, the name of the file of lessons. */
declare const COURSES: Record<string, string>;
declare const ENGINE_FILES: EngineFiles;
declare const FIRST_ROLLS_FOLDER: string;
declare const LANGUAGES: Record<string, { name: string; file: SiteFile }>;
declare const RELEASE: Release;
declare const WORKER_SCRIPT: string;

declare module "*.css";
