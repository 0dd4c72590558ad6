import { meanings } from "./packs/meanings.ts";

/** The everyday sense of a dealt word, from WordNet. */
export function meaningOf(word: string): string | undefined {
  const start = `${word} `;
  return meanings.find((line) => line.startsWith(start))?.slice(start.length);
}
