import { count, dateName, figure, languageName, list } from "../format.ts";
import type { Text } from "../translation.ts";

const words = (number: number): string => count(number, "palabra", "palabras");

export const lists: Text["lists"] = {
  shelf: "Listas de palabras",
  make: "Crear una lista",
  makeDetail: "A mano, o desde un archivo o una hoja de cálculo",
  begun: "En curso",
  yours: "Tus listas",
  yourPuzzles: "Tus pasatiempos",
  classes: "Tus clases",
  readyMade: "Predefinidas",
  words,
  classDetail: (isTeacher, since, code) =>
    `${isTeacher ? "Compartida" : "Te uniste"} el ${dateName(since)}${code ? ` · ${code}` : ""}`,
  full: "En este dispositivo no caben más listas. Elimina alguna que ya no necesites.",
  unsaved: "Este dispositivo no pudo guardar la lista. Conserva su enlace, que la contiene entera.",

  play: "Jugar",
  playAs: "Jugar como",
  climbTakes: (words) => `Una escalada toma ${figure(words)} de estas palabras, elegidas al azar cada vez.`,
  tooLong: (words) =>
    `${count(words, "palabra no cabe en Revoltijo y se jugará", "palabras no caben en Revoltijo y se jugarán")} como Sí y No.`,
  goOn: (word, all) => `Continuar · ${figure(word)} de ${figure(all)}`,
  seeSummary: "Ver cómo te fue",
  shareWithClass: "Compartir con una clase",
  shareWithAnother: "Compartir con otra clase",
  classAbout: "Cada estudiante da un nombre y tú ves sus resultados",
  anotherAbout: "Crea una clase nueva, con su propio código",
  sharing: "Creando la clase…",
  yourClass: "Tu clase",
  setFor: "Ponerla a esta clase",
  print: "Imprimir",
  printDetail: "Ejercicios con sus soluciones",
  edit: "Editar",
  copy: "Hacer una copia",
  copyDetail: "Para editarla o hacerla tuya",
  delete: "Eliminar la lista",
  deleteQuestion:
    "Desaparece de tus listas, aquí y en los dispositivos vinculados. Sus enlaces y clases siguen funcionando.",
  confirmDelete: "Eliminar",
};

export const listEditor: Text["listEditor"] = {
  make: "Crear una lista",
  edit: "Editar la lista",
  words: "Pega celdas de una hoja de cálculo o escribe una palabra por línea",
  moreWords: "Pega o escribe más palabras",
  example: "jirafa\nestrella de mar - Tiene cinco brazos\nniño - Persona de pocos años",
  chooseFile: "Elegir un archivo",
  add: "Añadir estas palabras",
  noWords: "Primero pega o escribe algunas palabras, o elige un archivo CSV o de texto.",
  toShelf: "O elige una lista predefinida o una tuya",

  count: (number, language, problems) =>
    `${words(number)} en ${languageName(language)}${problems > 0 ? ` · ${figure(problems)} por corregir` : ""}`,
  replaceOrAdd: "Aquí ya hay palabras. ¿Quieres que el archivo las reemplace?",
  addFile: "Añadir",
  replaceWithFile: "Reemplazar",
  layout: "Leer como",
  layouts: {
    words: "Solo palabras",
    spaces: "Separar por espacios",
    pairs: "Palabra y pista",
    swapped: "Pista y palabra",
    alternate: "Pista en la línea siguiente",
  },
  topWays: { header: "Encabezado", entry: "Parte de la lista" },
  parts: (lists) => `Hay ${figure(lists)} listas. Se muestra:`,
  othersAreKept: "Esta va a la clase. Las demás se guardan con tus listas.",
  saveAll: "Guardar todas las listas",
  skipped: (line, content) => `La línea ${figure(line)}, «${content}», se leyó como título.`,
  unusedColumns: (headings) =>
    `Solo se guardan palabras y pistas. Se omite: ${list(headings.map((heading) => `«${heading}»`))}.`,
  itIsAWord: "Es una palabra",
  word: "Palabra",
  noClue: "Sin pista",
  wordNumber: (number) => `Palabra ${figure(number)}`,
  clueNumber: (number) => `Pista ${figure(number)}`,
  remove: (number) => `Quitar la palabra ${figure(number)}`,
  atLine: (line, problem) => (line ? `Línea ${figure(line)}: ${problem}` : problem),
  addRow: "Añadir una palabra",

  fillClues: (clues) => `Rellenar ${count(clues, "pista", "pistas")}`,
  filledClues: (clues) =>
    `Pistas de Pocketword: ${figure(clues)}. Comprueba que tengan el sentido que buscas.`,
  removeClues: "Quitarlas",
  unknownWord: (word) => `«${word}» no está en nuestro diccionario.`,
  didYouMean: (word) => `¿${word}?`,
  anagram: (other) => `Estas letras también forman ${other}, que contaría como fallo. Una pista ayudaría.`,
  noDictionary: "No se revisa la ortografía: el diccionario necesita conexión.",
  otherLanguage: "No se revisa la ortografía: muchas palabras parecen de otro idioma.",

  title: "Título",
  titleExample: "Semana 12",
  untitled: (date) => `Palabras del ${dateName(date)}`,
  clues: "Pistas",
  clueWays: { shown: "A la vista", asked: "Como ayuda" },
  save: "Guardar la lista",
  mendFirst: (problems) => `Primero corrige o quita ${words(problems)}.`,
  tooMany: (max, number) =>
    `Una lista admite hasta ${words(max)}, y esta tiene ${figure(number)}. Primero quita algunas.`,
  discard: "Descartar cambios",
  discardQuestion: "Se perderá lo que pegaste o cambiaste aquí.",
  confirmDiscard: "Descartar",
};

export const runs: Text["runs"] = {
  place: (word, all) => `${figure(word)} de ${figure(all)}`,
  again: (place) => `Otra vez · ${place}`,
  stop: "Pausa",
  hearIt: "Escuchar",
  hear: (word) => `Escuchar ${word}`,
  nextWord: "Siguiente",
  seeSummary: "Ver cómo te fue",

  solved: (solved, all) => `Resolviste ${figure(solved)} de ${figure(all)}`,
  allWell: "Todas salieron bien.",
  worthAnotherGo: (number) => `Vale la pena repetir ${words(number)}.`,
  retry: (number) => `Repetir ${words(number)}`,
  climbAgain: "Escalar de nuevo",
  playAgain: "Repetir todas",
  done: "Listo",
  nextPupil: "Siguiente estudiante",
  notHere: "Esta lista se empezó en otro dispositivo",
  notHereLine: "Abre el enlace de la lista para jugarla aquí.",

  quickFive: "Cinco rápidas",
  quickFiveDetail: "Cinco Revoltijos cada vez más largos, contra reloj",
  against: (time, best) => (best ? `${time} · Récord ${best}` : time),
  firstTime: "Ese es el tiempo que debes superar.",
  newBest: (before) => `¡Nuevo récord! El anterior era ${before}.`,
  bestStands: (best) => `Tu récord es ${best}.`,
  noTime: "Hay que resolver las cinco para marcar un tiempo.",
  penalty: (seconds) => `Cada error o ayuda suma ${count(seconds, "segundo", "segundos")}.`,
  fiveMore: "Cinco más",
};

export const print: Text["print"] = {
  headings: { list: "Imprimir ejercicios", riddle: "Imprimir un acertijo" },
  back: "Atrás",
  print: "Imprimir",
  preview: "Vista previa",
  answers: "Soluciones en papel",
  placings: {
    list: { printed: "En hoja aparte", omitted: "No incluir" },
    riddle: { printed: "Al revés", omitted: "No incluir" },
  },
  showAnswers: "Mostrar las soluciones",
  hideAnswers: "Ocultar las soluciones",

  name: "Nombre",
  date: "Fecha",
  number: (number) => `${figure(number)}.`,
  worksheetRule: "Ordena las letras y escribe una en cada casilla. En las de borde grueso va una vocal.",
  answerKey: "Soluciones",

  riddle: "Acertijo",
  riddleRule: "Ordena estas palabras, con una letra por casilla. En las de borde grueso va una vocal.",
  answerRule: "Ahora ordena las letras con círculo para responder al acertijo.",
  solution: "Solución",

  boxes: (kinds) => `Casillas: ${kinds.join(", ")}`,
  box: (vowel, circled) => `${vowel ? "vocal" : "consonante"}${circled ? " con círculo" : ""}`,
  gap: "espacio",
};
