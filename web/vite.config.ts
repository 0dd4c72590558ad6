import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { manifest } from "./manifest.ts";

/** With this first line Chromium compiles the script while it downloads, not on the main thread as it runs. */
const compileEagerly: Plugin = {
  name: "compile-eagerly",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk" && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

export default defineConfig({
  oxc: { jsx: { importSource: "preact" } },
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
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
    {
      // public/_headers says why each asset is named.
      name: "immutable-assets",
      async writeBundle({ dir }, bundle) {
        const rules = Object.keys(bundle)
          .filter((file) => file.startsWith("assets/"))
          .map((file) => `/${file}\n  Cache-Control: public, max-age=31536000, immutable\n`);
        await this.fs.appendFile(`${dir}/_headers`, rules.join(""));
      },
    },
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
