// Unit tests lie beside their sources. They run in Node, on a stand-in for the browser's globals.
import { defineConfig } from "vitest/config";

export default defineConfig({
  // What tools/site.ts tells the page's bundle.
  define: { WORKER_SCRIPT: '"worker.js"', LANGUAGES: "{}", FIRST_ROLLS_FOLDER: '"first-rolls"' },
  test: {
    include: ["src/**/*.test.{ts,tsx}"],
    environment: "happy-dom",
    restoreMocks: true,
  },
});
