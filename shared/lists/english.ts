import { loadDictionary, wordsInLines } from "../coach/dictionary.ts";

/** The review's dictionary, with the longer words and the common names that a teacher's list may hold. In lower case. */
export async function loadEnglishWords(): Promise<Set<string>> {
  const [short, { common, longLines }] = await Promise.all([
    loadDictionary(),
    import("../packs/spelling.ts"),
  ]);
  return new Set([...short, ...wordsInLines(longLines), ...common.map((word) => word.toLowerCase())]);
}
