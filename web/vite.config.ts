import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import {
  alwaysForProduction,
  compileEagerly,
  immutableAssets,
  withoutTerminalText,
} from "./build-plugins.ts";
import { manifest } from "./manifest.ts";

export default defineConfig({
  oxc: { jsx: { importSource: "preact" } },
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
  // The coach's worker never loads the other packs, and bundling them would put each in the precache twice.
  worker: { format: "es", rolldownOptions: { external: (id) => /packs\/(?!in-and-out\.ts)/.test(id) } },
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
    alwaysForProduction,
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
