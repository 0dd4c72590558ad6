import type { Language } from "../../shared/words/alphabets.ts";
import { loadMeanings } from "../../shared/words/meanings.ts";
import { meanings } from "./meanings.ts";

export async function fetchMeanings(language: Language): Promise<void> {
  if (meanings.peek()[language]) return;
  const meaningOf = await loadMeanings(language);
  meanings.value = { ...meanings.peek(), [language]: meaningOf };
}
