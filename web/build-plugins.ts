import type { Plugin } from "vite";

/** The code that a move runs, a game's last included. */
function drawsMove(id: string): boolean {
  return /\/(board\.tsx|tray\.tsx|ending\.tsx|rules\.ts|storage\/stats\.ts|meanings\.ts)$/.test(id);
}

/** With this first line Chromium compiles the script while it downloads, not on the main thread as it runs. */
export const compileEagerly: Plugin = {
  name: "compile-eagerly",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk" && (file.isEntry || file.moduleIds.some(drawsMove)))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

/** Vite would follow the shell's NODE_ENV, and a development build has no service worker. */
export const alwaysForProduction: Plugin = {
  name: "always-for-production",
  apply: "build",
  config() {
    process.env.NODE_ENV = "production";
  },
};
