import { join } from "node:path";
import { defineConfig } from "vite";

/** Bundles the command and the engine for Node 20, which runs no TypeScript. Packs and server load on demand. */
export default defineConfig({
  // The list reader's packages go into the bundle, so that no game needs any installed.
  ssr: { noExternal: ["@exodus/bytes", "entities", "fflate", "jschardet", "papaparse", "read-excel-file"] },
  build: {
    ssr: true,
    target: "node20",
    outDir: "../dist/cli",
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        main: join(import.meta.dirname, "main.ts"),
        engine: join(import.meta.dirname, "../shared/index.ts"),
      },
      // Chunks stay beside the entry, so that launcher/root.js finds the package from any of them.
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
