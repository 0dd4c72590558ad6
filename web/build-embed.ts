import { build, type Plugin, type Rolldown, type UserConfig } from "vite";
import { chunkFileName } from "./build-chunks.ts";
import { compileEagerly } from "./build-plugins.ts";

/** The modules through which the app reaches its database, its preferences and the browser's history. */
const REPLACED = /\/web\/(?:storage\/(device\.ts|preferences\.ts)|navigation\/(navigation\.ts))$/;
const FORBIDDEN = /\/web\/(?:shell\/.*\.tsx?|sync\/.*|offline\/.*|storage\/disk\.ts)$/;

/** Any site may frame an embed, so it gets stand-ins for the player's data, and the build fails if it reaches further. */
const isolate: Plugin = {
  name: "isolate-embed",
  enforce: "pre",
  async resolveId(source, importer) {
    const id = (await this.resolve(source, importer))?.id ?? "";
    if (FORBIDDEN.test(id)) this.error(`The embed must not load ${id}, which ${importer} imports`);
    const [, stored, name = stored] = REPLACED.exec(id) ?? [];
    return name && `${import.meta.dirname}/embed/stand-ins/${name}`;
  },
};

/** A file of words imports nothing, so it comes out the same as the app's, and the two share it. */
function fileName(chunk: Rolldown.PreRenderedChunk): string {
  const isWords = chunk.moduleIds.every((id) => id.includes("/shared/packs/"));
  return isWords ? chunkFileName(chunk) : "assets/embed/[name]-[hash].js";
}

/** Builds embed.html beside the app. As a second entry it would split the app's first script. */
export function embedPage(common: UserConfig): Plugin {
  return {
    name: "embed-page",
    async writeBundle({ dir }) {
      await build({
        ...common,
        configFile: false,
        root: import.meta.dirname,
        publicDir: false,
        logLevel: "warn",
        plugins: [isolate, compileEagerly],
        build: {
          ...common.build,
          outDir: dir,
          emptyOutDir: false,
          rolldownOptions: {
            ...common.build?.rolldownOptions,
            // Some of what the app loads late, the embed needs at once.
            checks: { ineffectiveDynamicImport: false },
            input: `${import.meta.dirname}/embed.html`,
            output: {
              entryFileNames: fileName,
              chunkFileNames: fileName,
              assetFileNames: "assets/embed/[name]-[hash][extname]",
              // In one file, its modules run in the order of their imports, so the language is chosen first.
              codeSplitting: { groups: [{ name: "embed", tags: ["$initial"] }] },
            },
          },
        },
      });
    },
  };
}
