import { figure, languageName } from "../format.ts";
import type { Text } from "../translation.ts";

export const make: Text["make"] = {
  word: "Palabra",
  show: "Mostrar",
  hide: "Ocultar",
  clue: "Pista (opcional)",
  wordMissing: "Primero escribe una palabra.",
  wordTooLong: (max) => `Es demasiado larga. Este juego admite hasta ${figure(max)} letras.`,
  notLetters: "Hay algo en la palabra que no es una letra, un espacio, un guion ni un apóstrofo.",
  straySeparator: "Los espacios, guiones y apóstrofos deben ir entre dos letras.",
  notInLanguage: (language) =>
    `La palabra tiene una letra que no existe en ${languageName(language)}. Revisa la palabra y su idioma.`,
  playItIn: "Juégala en",
  withoutAccents: (language) => `${language}, sin acentos`,
  clueTooLong: (max, length) =>
    `Una pista admite hasta ${figure(max)} caracteres, y esta tiene ${figure(length)}.`,
  clueUnreadable: "La pista tiene un carácter que no se puede mostrar. Escríbela de nuevo.",
  handOver: "Empezar y ceder el turno",

  question: "Pregunta",
  answer: "Respuesta",
  example: { question: "¿Qué tiene dientes y no come?", answer: "El peine" },
  questionMissing: "Escribe primero una pregunta.",
  answerMissing: "Escribe primero una respuesta.",
  noRowsYet: "Escribe una respuesta y aquí aparecerán las palabras que llevan a ella.",
  noWords:
    "Las palabras de este idioma aún no están en este dispositivo. Conéctate y recarga la página. Lo que escribiste se conserva.",
  jumbles: "Palabras revueltas",
  rowsTip: "Las letras con círculo forman tu respuesta. Toca una palabra para poner la tuya.",
  swap: (word) => `Cambiar ${word} por otra`,
  change: (word) => `Editar ${word}`,
  noOtherWord: "Ninguna otra palabra tiene las letras que aporta esta.",
  ownWord: "Tu palabra",
  addWord: "Añadir una palabra tuya",
  useIt: "Usarla",
  wordsFrom: "Tomar las palabras de",
  ourWords: "Las de Pocketword",
  fromList: (taken, all) => `Palabras de esta lista: ${figure(taken)} de ${figure(all)}.`,
  play: "Jugar aquí",
  link: "Compartir",
  print: "Imprimir",
  embed: "Insertar",
  keep: "Guardar",
  kept: "Guardado",
  keptWhere: "Está guardado con tus listas de palabras.",
  linkAbout: "Cada persona que abra este enlace tendrá su propia partida",
  longLink: (length, max) =>
    `Este enlace tiene ${figure(length)} caracteres, y algunas apps cortan los de más de ${figure(max)}. Acorta las pistas para reducirlo.`,
  full: (max) =>
    `No se guardó, porque ya tienes ${figure(max)} pasatiempos. Elimina los que ya no necesites.`,
  unkept: "No se guardó, porque este dispositivo no puede leer su almacenamiento.",
  another: "Crear otro",
  delete: "Eliminar el pasatiempo",
  deleteQuestion: "Se elimina aquí y en los dispositivos vinculados. Sus enlaces siguen funcionando.",
};
