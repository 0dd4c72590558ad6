import type { Language } from "../../shared/words/alphabets.ts";

/** Apple's joke and robot voices. Safari gives their families in the `voiceURI`, and other browsers only their names. */
const NOVELTY_FAMILY = /^com\.apple\.(eloquence\.|speech\.synthesis\.voice\.(?!Alex$)[A-Z])/;
const NOVELTY_NAME =
  /^(Agnes|Albert|Bad News|Bahh|Bells|Boing|Bruce|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)( \(|$)/;
/** eSpeak lists about a hundred novelty variants of each language, such as "German+Demonic". */
const VARIANT = /\+/;
const HIGH_QUALITY = /premium|enhanced|natural/i;

/** A system in another language translates the novelty voices' names, so in English the known good ones come first. */
const APPLE_ENGLISH = /^(Samantha|Daniel|Karen|Moira|Rishi|Tessa|Alex)\b/;

function isReal({ name, voiceURI }: SpeechSynthesisVoice): boolean {
  return !NOVELTY_FAMILY.test(voiceURI) && !NOVELTY_NAME.test(name) && !VARIANT.test(name);
}

/** Android writes `de_DE`, and some makers' phones `deu_DEU`. */
export function tagOf({ lang }: SpeechSynthesisVoice): string {
  const tag = lang.replaceAll("_", "-");
  return tag.replace(/^[a-z]{3}\b/, (code) => Intl.getCanonicalLocales(code)[0] ?? code);
}

/** Picks the language's best voice. It must be a local one, since any other sends the word to the voice's vendor. */
export function bestVoice(
  voices: readonly SpeechSynthesisVoice[],
  language: Language,
  spoken: readonly string[],
): SpeechSynthesisVoice | undefined {
  const merits = (voice: SpeechSynthesisVoice): boolean[] => [
    spoken.includes(tagOf(voice)),
    HIGH_QUALITY.test(voice.name + voice.voiceURI),
    voice.default,
    APPLE_ENGLISH.test(voice.name),
  ];
  // Each merit outweighs all that follow it.
  const rank = (voice: SpeechSynthesisVoice): number => merits(voice).reduce((sum, has) => sum * 2 + +has, 0);
  return voices
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language && isReal(voice))
    .sort((one, other) => rank(other) - rank(one))[0];
}
