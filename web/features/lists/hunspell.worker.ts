// Checks spelling off the main thread, since one Turkish suggestion can take longer than a keystroke.
import { createHunspellFromStrings } from "hunspell-wasm";
import { hunspellSpeller, type Speller, type Verdict } from "../../../shared/lists/speller.ts";
import type { OtherLanguage } from "../../../shared/words/language-packs.ts";

/** Every request to one worker is in the same language. */
export interface HunspellRequest {
  language: OtherLanguage;
  common: readonly string[];
  words: string[];
}

/** The files are named by path, since the packages export only loaders for Node. */
const FILES: Record<OtherLanguage, [affixes: URL, stems: URL]> = {
  tr: [
    new URL("../../../node_modules/dictionary-tr/index.aff", import.meta.url),
    new URL("../../../node_modules/dictionary-tr/index.dic", import.meta.url),
  ],
  es: [
    new URL("../../../node_modules/dictionary-es/index.aff", import.meta.url),
    new URL("../../../node_modules/dictionary-es/index.dic", import.meta.url),
  ],
  de: [
    new URL("../../../node_modules/dictionary-de/index.aff", import.meta.url),
    new URL("../../../node_modules/dictionary-de/index.dic", import.meta.url),
  ],
  fr: [
    new URL("../../../node_modules/dictionary-fr/index.aff", import.meta.url),
    new URL("../../../node_modules/dictionary-fr/index.dic", import.meta.url),
  ],
};

async function download(url: URL): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.text();
}

async function load(language: OtherLanguage, common: readonly string[]): Promise<Speller> {
  const [affixes, stems] = FILES[language];
  const texts = await Promise.all([download(affixes), download(stems)]);
  return hunspellSpeller(await createHunspellFromStrings(...texts), language, common);
}

let speller: Speller | undefined;

async function answer({ language, common, words }: HunspellRequest): Promise<Verdict[]> {
  speller ??= await load(language, common);
  return words.map(speller);
}

// The page sends one message at a time. A rejection would not reach it, so a failed download is reported as an error.
self.onmessage = ({ data }: MessageEvent<HunspellRequest>) => {
  answer(data).then((verdicts) => self.postMessage(verdicts), reportError);
};
