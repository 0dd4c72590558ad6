import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Language } from "../../shared/words/alphabets.ts";
import { englishModules } from "./english.ts";
import { languageModules } from "./language.ts";
import { languageData } from "./language-data.ts";
import { OTHER_LANGUAGES } from "./language-sources.ts";

/** A fault in one language's words leaves its files as they were, and does not hold up the others. */
async function write(language: Language, making: Promise<Record<string, string>>): Promise<void> {
  const folder = `shared/packs/${language === "en" ? "" : `${language}/`}`;
  try {
    const modules = await making;
    mkdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true });
    for (const [name, source] of Object.entries(modules)) {
      writeFileSync(new URL(`../../${folder}${name}`, import.meta.url), source);
      console.log(`Wrote ${folder}${name}`);
    }
  } catch (error) {
    console.error(`The packs of ${language} were not made:\n${(error as Error).message}`);
    process.exitCode = 1;
  }
}

const { values } = parseArgs({ options: { "fresh-dailies": { type: "string", default: "" } } });
const fresh = values["fresh-dailies"].split(",").filter(Boolean);
if (fresh.some((code) => !OTHER_LANGUAGES.some((language) => language === code))) {
  console.error(`--fresh-dailies takes one or more of ${OTHER_LANGUAGES.join(",")}`);
  process.exit(2);
}

await write("en", englishModules());
for (const language of OTHER_LANGUAGES)
  await write(language, languageModules(language, await languageData(language), fresh.includes(language)));
