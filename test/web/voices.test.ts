import { expect, test } from "vitest";
import { bestVoice } from "../../web/browser/voices.ts";

const voice = (name, lang, more = {}) => ({
  name,
  lang,
  voiceURI: name,
  localService: true,
  default: false,
  ...more,
});
const safari = (name, lang, uri) => voice(name, lang, { voiceURI: `com.apple.${uri}`, default: true });

const DEVICES = {
  "Chrome on a Mac": [
    voice("Albert", "en-US"),
    voice("Bad News", "en-US"),
    voice("Eddy (German (Germany))", "de-DE"),
    voice("Grandma (French (France))", "fr-FR"),
    voice("Google français", "fr-FR", { localService: false }),
    voice("Daniel", "en-GB"),
    voice("Samantha", "en-US"),
    voice("Anna", "de-DE"),
  ],
  "Chrome on a German Mac": [voice("Glocken", "en-US"), voice("Samantha", "en-US")],
  Safari: [
    safari("Bulles", "en-US", "speech.synthesis.voice.Bubbles"),
    safari("Jacques", "fr-FR", "eloquence.fr-FR.Jacques"),
    safari("Thomas", "fr-FR", "voice.compact.fr-FR.Thomas"),
    safari("Mónica", "es-ES", "voice.compact.es-ES.Monica"),
    safari("Marisol", "es-ES", "voice.premium.es-ES.Marisol"),
  ],
  Android: [
    voice("English", "en_US", { default: true }),
    voice("Türkçe", "tr_TR"),
    voice("Deutsch", "deu_DEU"),
  ],
  Linux: [voice("German+Demonic", "de"), voice("German", "de")],
};

test.each([
  ["Chrome on a Mac", "en", "en-US", "Samantha"],
  ["Chrome on a Mac", "en", "en-GB", "Daniel"],
  ["Chrome on a Mac", "de", "en-US", "Anna"],
  ["Chrome on a Mac", "fr", "fr-FR", undefined],
  ["Chrome on a German Mac", "en", "de-DE", "Samantha"],
  ["Safari", "en", "en-US", undefined],
  ["Safari", "fr", "fr-FR", "Thomas"],
  ["Safari", "es", "en-US", "Marisol"],
  ["Android", "tr", "en-US", "Türkçe"],
  ["Android", "de", "en-US", "Deutsch"],
  ["Android", "es", "en-US", undefined],
  ["Linux", "de", "de", "German"],
])("%s says %s to a speaker of %s with %s", (device, language, spoken, name) => {
  expect(bestVoice(DEVICES[device], language, [spoken])?.name).toBe(name);
});
