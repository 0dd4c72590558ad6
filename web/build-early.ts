import { createHash } from "node:crypto";
import { build, type Plugin, type Rolldown } from "vite";
import { DAILY_DAYS } from "../shared/games/in-and-out/words.ts";
import { LANGUAGES } from "../shared/words/alphabets.ts";

/** The addresses of a chunk and its styles. */
function ownFiles({ fileName, viteMetadata }: Rolldown.OutputChunk): string[] {
  return [fileName, ...(viteMetadata?.importedCss ?? [])].map((name) => `/${name}`);
}

/** The addresses of the files that early.ts chooses from. The development server has no bundle, and so gives none. */
function firstFiles(bundle: Rolldown.OutputBundle): object {
  const modules = Object.values(bundle)
    .flatMap((file) => (file.type === "chunk" ? file.moduleIds.map((id) => ({ id, file })) : []))
    .toSorted((one, other) => one.id.localeCompare(other.id, "en", { numeric: true }));
  const holding = (path: string): string[] =>
    modules.filter(({ id }) => id.includes(path)).map(({ file }) => `/${file.fileName}`);
  const filesOf = (language: string): object => ({
    text: holding(`/text/${language}/first.ts`)[0],
    boardsText: holding(`/text/${language}/boards.ts`)[0],
    dailies: holding(language === "en" ? "/packs/in-and-out-dailies-" : `/packs/${language}/index.ts`),
  });
  const chunkOf = (path: string): Rolldown.OutputChunk | undefined =>
    modules.find(({ id }) => id.endsWith(path))?.file;
  const [entry, disk, boards] = ["/web/main.tsx", "/storage/disk.ts", "/jumble/board.tsx"].map(chunkOf);
  return {
    byLanguage: Object.fromEntries(LANGUAGES.map((each) => [each, filesOf(each)])),
    days: DAILY_DAYS,
    disk: disk
      ? [
          ...ownFiles(disk),
          ...disk.imports.filter((name) => name !== entry?.fileName).map((name) => `/${name}`),
        ]
      : [],
    boards: boards ? ownFiles(boards) : [],
  };
}

async function buildScript(bundle: Rolldown.OutputBundle): Promise<string> {
  const { output } = (await build({
    configFile: false,
    root: import.meta.dirname,
    logLevel: "error",
    define: { FIRST_FILES: JSON.stringify(firstFiles(bundle)) },
    build: {
      write: false,
      rolldownOptions: { input: `${import.meta.dirname}/early.ts`, output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code.trim();
}

/** Takes the first script's stylesheet out of the bundle, so that no later chunk asks for it, and gives its text. */
function takeStyles(bundle: Rolldown.OutputBundle, entry: Rolldown.OutputChunk | undefined): string {
  const [name] = entry?.viteMetadata?.importedCss ?? [];
  if (!name) return "";
  const { source } = bundle[name] as Rolldown.OutputAsset;
  entry?.viteMetadata?.importedCss.delete(name);
  delete bundle[name];
  return String(source).trim();
}

function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/**
 * Builds early.ts and the first board's styles into the page, where they arrive while the browser is still setting the
 * page up. The Content-Security-Policy admits each by its hash, and a `Link` header names the first script.
 */
export function inlineEarlyParts(): Plugin {
  let script = "";
  let styles = "";
  let firstScript = "";
  return {
    name: "inline-early-parts",
    async transformIndexHtml(html, { bundle = {}, chunk }) {
      script = await buildScript(bundle);
      styles = takeStyles(bundle, chunk);
      firstScript = `/${chunk?.fileName}`;
      // The script follows the charset, which has to come early.
      return html
        .replace(/<meta charset[^>]*>/, (charset) => `${charset}<script>${script}</script>`)
        .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${styles}</style>`);
    },
    async writeBundle({ dir }) {
      const headers = await this.fs.readFile(`${dir}/_headers`, { encoding: "utf8" });
      await this.fs.writeFile(
        `${dir}/_headers`,
        headers
          .replace("FIRST_SCRIPT", firstScript)
          .replace("script-src 'self'", `$& ${hashSource(script)}`)
          .replace("style-src 'self'", `$& ${hashSource(styles)}`),
      );
    },
  };
}
