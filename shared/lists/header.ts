// What people call the columns of a list, in the five languages, without case or accents.
import { countWords } from "./typed.ts";
import { unaccented } from "./written.ts";

function anyOf(names: string): RegExp {
  return new RegExp(`^(?:${names.trim().split(/\s+/).join("|").replaceAll("_", " ")})$`);
}

const WORD =
  anyOf(`(?:(?:spelling|vocabulary|vocab|key|target|new)_?)?words? word_?list word_(?:or_)?phrase spellings
  kelime(?:ler)? sozcuk(?:ler)? palabras? wort worter lernworter mots?`);
const CLUE = anyOf(`clues? hints? definitions? meanings? descriptions? translations?
  ipucu ipuclari anlami? tanimi? aciklama(?:si)? ceviri pistas? definicion(?:es)? significados? descripcion traduccion
  hinweise? tipps? bedeutung(?:en)? erklarung beschreibung ubersetzung indices? signification traduction`);
/** These names are also common words of a list, so one of them alone does not make a row a header. */
const MAYBE_WORD =
  anyOf(`terms? answers? phrases? spelling vocab vocabulary front terim cevap terminos? respuestas?
  vocabulario begriffe? vokabeln? antwort losung termes? reponses? vocabulaire`);
const MAYBE_CLUE =
  anyOf(`questions? sentences? examples? example_sentences? back soru cumle preguntas? frases?
  fragen? satz sens what_.*means?`);
const NUMBER = anyOf("no nr n num number id index item sira sira_no numero nummer");
const LANGUAGE = anyOf(`english turkish spanish german french ingilizce turkce ispanyolca almanca fransizca
  ingles espanol aleman frances englisch deutsch spanisch franzosisch anglais francais espagnol allemand`);

export function plain(cell: string): string {
  const letters = unaccented(
    cell
      .slice(0, 60)
      .replace(/\(.*\)/, "")
      .toLowerCase(),
  );
  return letters.replace(/[^\p{L}\d]+/gu, " ").trim();
}

/** Which cells of a row are its word and its clue. */
export type Columns = { word: number; clue?: number };

/** The columns that a row names, if it is a header. `below` is the next row. */
export function readHeader(cells: string[], below: string[] = []): Columns | undefined {
  const names = cells.map(plain);
  const named = [...names.keys()].filter((at) => names[at] && !NUMBER.test(names[at]));
  const called = (pattern: RegExp): number[] => named.filter((at) => pattern.test(names[at] ?? ""));
  const [word] = [WORD, MAYBE_WORD].flatMap(called);
  const [clue] = [CLUE, MAYBE_CLUE].flatMap(called);
  if (word !== undefined && clue !== undefined) return { word, clue };

  // One known name will do, unless the row reads as an entry: `word, a unit of language` or `hint, ipucu`.
  const [first = -1, second] = [word ?? [], named.filter((at) => at !== word && at !== clue)].flat();
  const isShort = first >= 0 && names.every((name) => countWords(name) <= 2);
  const standsOut = /^\p{Lu}/u.test(cells[first] ?? "") && /^\p{Ll}/u.test(below[first] ?? "");
  const namesWord = word !== undefined && (standsOut || (isShort && called(WORD).length > 0));
  if (namesWord) return { word, clue: named.length === 2 ? second : undefined };
  const namesClue = called(CLUE).some((at) => at > first || standsOut);
  const namesLanguages = named.length > 1 && called(LANGUAGE).length === named.length;
  return isShort && (namesClue || namesLanguages) ? { word: first, clue: clue ?? second } : undefined;
}
