import { signal } from "@preact/signals";
import type { Language } from "../../../shared/words/alphabets.ts";

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
const voices = signal(speech?.getVoices() ?? []);
speech?.addEventListener("voiceschanged", () => {
  voices.value = speech.getVoices();
});

/** Only a local voice will do: any other sends the word to its maker. A component that asks follows them. */
export function voiceFor(language: Language): SpeechSynthesisVoice | undefined {
  const fitting = voices.value.filter(
    ({ lang, localService }) => localService && lang.split(/[-_]/)[0] === language,
  );
  const own = fitting.filter(({ lang }) => navigator.languages.includes(lang.replace("_", "-")));
  return [...own, ...fitting].find((voice) => voice.default) ?? own[0] ?? fitting[0];
}

export function say(word: string, voice: SpeechSynthesisVoice): void {
  speech?.cancel();
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: 0.85 }));
}
