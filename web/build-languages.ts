import { createHash } from "node:crypto";
import type { Plugin, Rolldown } from "vite";
import { dayNumber } from "../shared/dates.ts";
import { DAILY_DAYS } from "../shared/games/in-and-out/words.ts";
import { LANGUAGES } from "../shared/words/alphabets.ts";
import { FIRST_DAILY } from "../shared/words/word-source.ts";

/** A language's files go where the service worker can tell them: `assets/tr/text-…`, `assets/tr/words-…`, `assets/en-…`. */
export function chunkName({ moduleIds }: Rolldown.PreRenderedChunk): string {
  const [, kind, language] = /\/(packs|text)\/(\w\w)\//.exec(moduleIds.join()) ?? [];
  if (language) return `assets/${language}/${kind === "text" ? "text" : "words"}-[hash:7].js`;
  const isWords = moduleIds.length > 0 && moduleIds.every((id) => id.includes("/shared/packs/"));
  return `assets/${isWords ? "en-" : ""}[name]-[hash:7].js`;
}

/** The files whose module matches, by what the pattern captures. */
function filesOf(chunks: Rolldown.OutputChunk[], pattern: RegExp): string {
  const found = chunks.flatMap(({ moduleIds, fileName }) =>
    moduleIds
      .flatMap((id) => pattern.exec(id)?.slice(1) ?? [])
      .map((key) => `${key}:"${fileName.replace("assets/", "")}"`),
  );
  return `({${found.join()}})`;
}

/** The files that hold those modules and what they import, apart from the first script. */
function filesFor(chunks: Rolldown.OutputChunk[], modules: string[]): string[] {
  const holders = chunks.filter(({ moduleIds }) =>
    moduleIds.some((id) => modules.some((end) => id.endsWith(end))),
  );
  return chunks
    .filter(
      (chunk) =>
        !chunk.isEntry && holders.some((each) => each === chunk || each.imports.includes(chunk.fileName)),
    )
    .map(({ fileName }) => fileName.replace("assets/", ""));
}

/** Code that gives the number of the part that holds today's English In And Out. */
function todaysPart(chunks: Rolldown.OutputChunk[]): string {
  const parts = chunks.filter(({ name }) => name.startsWith("in-and-out-dailies-")).length;
  const day = `(Date.now()/6e4-new Date().getTimezoneOffset())/1440-${dayNumber(FIRST_DAILY)}`;
  return `(${day})%${DAILY_DAYS}/${Math.ceil(DAILY_DAYS / parts)}+1|0`;
}

/**
 * Only the device knows what its first board needs: its translation, its words' dailies, and if it has played, the
 * database's code. So a line in the page chooses the languages, and asks for those files beside the first script.
 */
function firstLine(chunks: Rolldown.OutputChunk[]): string {
  const all = (...modules: string[]): string => `${JSON.stringify(filesFor(chunks, modules))}.map(load)`;
  return `{${[
    'let d=document,p,load=f=>f&&d.head.append(Object.assign(d.createElement("link"),{rel:"modulepreload",href:"/assets/"+f}))',
    `try{p=JSON.parse(localStorage.pocketword);${all("/storage/database.ts")}}catch{}`,
    // A device that was here before there were languages has preferences without one.
    `let l=d.documentElement.lang=(p?[p.language]:navigator.languages.map(l=>l.split("-")[0])).find(l=>/^(${LANGUAGES.join("|")})$/.test(l))??"en"`,
    `if(p||l!="en"||location.pathname!="/")${all("/text/downloads.ts")}`,
    `load(${filesOf(chunks, /\/text\/(\w\w)\/board\.ts$/)}[l])`,
    `load(${filesOf(chunks, /\/packs\/(\w\w)\/index\.ts$/)}[p?.wordLanguage??l]??${filesOf(chunks, /\/packs\/in-and-out-dailies-(\d)\.ts$/)}[${todaysPart(chunks)}])`,
    // A slow phone takes over 100 ms to start `Intl`, which it can do while it waits for the script.
    'setTimeout(()=>new Intl.DateTimeFormat(l,{month:"short",day:"numeric",timeZone:"UTC"}).format()+new Intl.PluralRules(l).select(1))',
  ].join(";")}}`;
}

/** Puts that line in the page. The Content-Security-Policy admits it by its hash. */
export function chooseLanguages(): Plugin {
  let script = "";
  return {
    name: "choose-languages",
    transformIndexHtml(html, { bundle = {} }) {
      script = firstLine(Object.values(bundle).filter((file) => file.type === "chunk"));
      // After the charset, which has to come early, and before the stylesheet, which would hold it up.
      return html.replace(/<meta charset[^>]*>/, (charset) => `${charset}<script>${script}</script>`);
    },
    writeBundle: {
      sequential: true,
      async handler({ dir }) {
        const source = `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
        const headers = await this.fs.readFile(`${dir}/_headers`, { encoding: "utf8" });
        await this.fs.writeFile(`${dir}/_headers`, headers.replace("script-src 'self'", `$& ${source}`));
      },
    },
  };
}
