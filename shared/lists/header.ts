// What people call the columns of a list, in the five languages, without case or accents.
import { countWords } from "./typed.ts";

function anyOf(names: string): RegExp {
  return new RegExp(`^(?:${names.trim().split(/\s+/).join("|").replaceAll("_", " ")})$`);
}

const WORD =
  anyOf(`(?:(?:spelling|vocabulary|vocab|key|target|new)_?)?words? word_?list word_(?:or_)?phrase spellings
  kelime(?:ler)? sozcuk(?:ler)? palabras? wort worter lernworter mots?`);
const CLUE = anyOf(`clues? hints? definitions? meanings? descriptions? translations?
  ipucu ipuclari anlami? tanimi? aciklama(?:si)? ceviri pistas? definicion(?:es)? significados? descripcion traduccion
  hinweise? tipps? bedeutung(?:en)? erklarung beschreibung ubersetzung indices? signification traduction`);
/** These are words of a list too often to make a header alone. */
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
  return cell
    .slice(0, 60)
    .normalize("NFD")
    .replace(/\p{M}|\(.*\)/gu, "")
    .toLowerCase()
    .replaceAll("ı", "i")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

/** Which cells of a row are its word and its clue. */
export interface Columns {
  word: number;
  clue?: number;
}

/** The columns that a row names, if it is a header. `below` is the next row. */
export function readHeader(cells: string[], below: string[] = []): Columns | undefined {
  const names = cells.map(plain);
  const find = (pattern: RegExp): number | undefined => {
    const index = names.findIndex((name) => pattern.test(name));
    return index < 0 ? undefined : index;
  };
  const word = find(WORD) ?? find(MAYBE_WORD);
  const clue = find(CLUE) ?? find(MAYBE_CLUE);
  if (word !== undefined && clue !== undefined) return { word, clue };

  // One known name will do, unless the row reads as an entry: `word, a unit of language` or `hint, ipucu`.
  const named = names.flatMap((name, index) => (name && !NUMBER.test(name) ? index : []));
  const [first, second] = named.filter((index) => index !== word && index !== clue);
  const isShort = names.every((name) => countWords(name) <= 2);
  const standsOut = (at: number): boolean =>
    /^\p{Lu}/u.test(cells[at] ?? "") && /^\p{Ll}/u.test(below[at] ?? "");
  if (word !== undefined)
    return standsOut(word) || (isShort && find(WORD) !== undefined)
      ? { word, clue: named.length === 2 ? first : undefined }
      : undefined;
  if (first === undefined || !isShort) return undefined;
  const namesClue = clue !== undefined && clue === find(CLUE) && (clue > first || standsOut(first));
  const namesLanguages = named.length > 1 && named.every((index) => LANGUAGE.test(names[index] ?? ""));
  return namesClue || namesLanguages ? { word: first, clue: clue ?? second } : undefined;
}
