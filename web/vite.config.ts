import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { CHUNK_GROUPS, chunkFileName, workerAssetName } from "./build-chunks.ts";
import { inlineEarlyParts } from "./build-early.ts";
import { embedPage } from "./build-embed.ts";
import { licenceNotices } from "./build-notices.ts";
import { alwaysForProduction, compileEagerly } from "./build-plugins.ts";
import { manifest } from "./manifest.ts";

/** What the app and the embed are both built with. */
const common = defineConfig({
  oxc: { jsx: { importSource: "preact" } },
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
  // The hooks for the signals debugger are of no use to a player.
  define: { "window.__PREACT_SIGNALS_DEVTOOLS__": "false" },
  // With the page's `topLevelVar`, a word list that both load comes out as one file.
  worker: {
    format: "es",
    rolldownOptions: {
      // Hunspell imports these only under Node.
      external: ["fs/promises", "module"],
      output: { chunkFileNames: chunkFileName, assetFileNames: workerAssetName, topLevelVar: true },
    },
  },
  build: {
    // The oldest browsers, as the README states them: each is the first with both subgrid and `@property`.
    target: ["chrome117", "edge117", "firefox128", "safari16.4", "ios16.4"],
    outDir: "../dist/web",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // A constant, such as an icon, then travels with the code that uses it.
      optimization: { inlineConst: { mode: "all" } },
      output: { chunkFileNames: chunkFileName, codeSplitting: { groups: CHUNK_GROUPS } },
    },
  },
});

export default defineConfig({
  ...common,
  plugins: [
    alwaysForProduction,
    inlineEarlyParts(),
    compileEagerly,
    licenceNotices,
    embedPage(common),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "service-worker",
      filename: "sw.ts",
      injectRegister: false,
      injectManifest: {
        globPatterns: ["index.html", "assets/**", "icon.svg", "notices.txt"],
        // The encoding detector is 700 kB to download, and only someone who chooses a file needs it.
        // Hunspell and its dictionaries are larger still, and only the list editor needs them.
        // The embed's code is for other sites' frames.
        globIgnores: ["assets/decode-*", "assets/hunspell*", "assets/embed/**"],
        rollupFormat: "iife",
      },
      includeManifestIcons: false,
      manifest,
    }),
  ],
});
