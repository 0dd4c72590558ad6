import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { compileEagerly, immutableAssets, withoutTerminalText } from "./build-plugins.ts";
import { manifest } from "./manifest.ts";

export default defineConfig({
  oxc: { jsx: { importSource: "preact" } },
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
  // The coach's worker never loads these, and bundling them would put each in the precache twice.
  worker: { format: "es", rolldownOptions: { external: /packs\/(jumble|riddle|in-and-out-dailies)/ } },
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // app/first-board.ts does that on purpose.
      checks: { ineffectiveDynamicImport: false },
    },
  },
  plugins: [
    withoutTerminalText,
    immutableAssets,
    compileEagerly,
    VitePWA({
      strategies: "injectManifest",
      srcDir: "service-worker",
      filename: "sw.ts",
      injectRegister: false,
      injectManifest: { globPatterns: ["index.html", "assets/*", "icon.svg"], rollupFormat: "iife" },
      includeManifestIcons: false,
      manifest,
    }),
  ],
});
