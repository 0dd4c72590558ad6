import { type ReadonlySignal, signal } from "@preact/signals";
import type { Language } from "../../shared/words/alphabets.ts";
import { bestVoice, tagOf } from "./voices.ts";

/** A browser lists its voices a moment after it is first asked, and one that has none may never say so. */
const LISTING_MS = 400;

let voices: ReadonlySignal<SpeechSynthesisVoice[] | undefined> | undefined;

function listVoices(): NonNullable<typeof voices> {
  const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
  const first = speech?.getVoices() ?? [];
  const listed = signal(speech && first.length === 0 ? undefined : first);
  const update = (): void => {
    listed.value = speech?.getVoices() ?? [];
  };
  speech?.addEventListener("voiceschanged", update);
  setTimeout(update, LISTING_MS);
  return listed;
}

/**
 * Returns the language's voice, `null` if it has none, or `undefined` until that is known. It reads a signal, so a
 * component that calls it renders again.
 */
export function voiceFor(language: Language): SpeechSynthesisVoice | null | undefined {
  voices ??= listVoices();
  return voices.value && (bestVoice(voices.value, language, navigator.languages) ?? null);
}

export function say(word: string, voice: SpeechSynthesisVoice): void {
  speechSynthesis.cancel();
  const lang = tagOf(voice);
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word), { voice, lang, rate: 0.85 }));
}
