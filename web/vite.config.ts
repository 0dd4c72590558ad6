import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  oxc: { jsx: { importSource: "preact" } },
  build: { outDir: "../dist/web", emptyOutDir: true, modulePreload: { polyfill: false } },
  plugins: [
    VitePWA({
      strategies: "injectManifest",
      srcDir: "service-worker",
      filename: "sw.ts",
      injectRegister: false,
      injectManifest: { globPatterns: ["index.html", "assets/*", "icon.svg"], rollupFormat: "iife" },
      manifest: {
        id: "/",
        name: "Pocketword",
        short_name: "Pocketword",
        description: "Small word games that play offline, with no account.",
        start_url: "/",
        display: "standalone",
        background_color: "#f8f2e6",
        theme_color: "#f8f2e6",
        icons: [{ src: "/icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
    }),
  ],
});
