import { defineConfig } from "vite";

/** Bundles the command for Node 20, which runs no TypeScript. Word packs and the server load on demand. */
export default defineConfig({
  build: {
    ssr: "main.ts",
    target: "node20",
    outDir: "../dist/cli",
    emptyOutDir: true,
    // Chunks stay beside the entry, so that launcher/root.js finds the package from any of them.
    rolldownOptions: { output: { chunkFileNames: "[name]-[hash].js" } },
  },
});
