import { count, dateName, list } from "../format.ts";
import type { Text } from "../translation.ts";

const pupils = (number: number): string => count(number, "estudiante", "estudiantes");
const day = (date: string): string => dateName(date, { weekday: "short", month: "short", day: "numeric" });

export const teaching: Text["teaching"] = {
  start: "Crear una clase",
  startDetail: "Un código para todo el curso y una lista cada semana",
  startAbout:
    "Una clase conserva sus estudiantes y su código todo el curso. Pones una lista cada semana y ves cómo le fue a cada cual.",
  className: "Nombre de la clase",
  classNameExample: "4.º B",
  classNameMissing: "Ponle un nombre a la clase.",
  confirmStart: "Crear la clase",

  show: "Mostrar",
  tabs: { results: "Resultados", marks: "Listas", pupils: "Nombres", invite: "Invitación" },
  scanOrType: (link) => <>Escanea esto o entra en {link}</>,
  theClass: "La clase",
  rename: "Renombrar la clase",
  close: "Cerrar la clase",
  closeQuestion:
    "Nadie más podrá entrar con el código de la clase. Tus estudiantes siguen jugando y sus tarjetas siguen valiendo.",
  confirmClose: "Cerrar",
  closed: "La clase está cerrada y su código no deja entrar a nadie. Las tarjetas siguen valiendo.",
  reopen: "Abrir la clase",
  delete: "Eliminar la clase",
  deleteQuestion:
    "El nombre y los resultados de cada estudiante se borran para siempre, y el enlace y el código dejan de funcionar.",

  list: "Lista",
  newList: "Nueva lista",
  noLists: "Esta clase aún no tiene ninguna lista.",
  editList: "Editar la lista",
  openList: "Jugar o imprimir la lista",
  deleteListQuestion: (title) => <>{title} se borra para siempre, con todos sus resultados.</>,
  opensOn: (date) => `Se abre el ${day(date)}`,
  dueOn: (date) => `Para el ${day(date)}`,
  notOpenYet: "Solo tú ves esta lista hasta que se abra.",
  dateFields: { opens: "Apertura", due: "Entrega" },
  aboutDates: (title) => (
    <>
      Esta lista es para {title}. Sin fecha de apertura, llega enseguida. Los resultados tardíos también
      cuentan.
    </>
  ),
  unfinishedDate: "Escribe el día, el mes y el año, o deja la fecha vacía.",
  whenSaved: "Al guardar",
  lookFirst: "Revisa lo que va a cambiar y vuelve a guardar.",
  correction: (from, to) => `«${to}» corrige «${from}». Quien ya la jugó recibe todos los puntos.`,
  going: (words) => `Se quita, con sus puntos: ${list(words)}.`,
  coming: (words) => `Nuevo para toda la clase: ${list(words)}.`,
  cannotSet: "No se puede poner la lista",
  notTeacher:
    "Solo quien enseña a la clase puede poner listas. En un dispositivo nuevo, introduce antes la clave docente.",

  nobody: "Aún no hay nadie.",
  progress: (all, finished) => `${pupils(all)} · ${count(finished, "terminó", "terminaron")}`,
  notStarted: "Sin empezar",
  notFinished: "Sin terminar",
  hardest: "Palabras más difíciles",
  everyWord: "Puntos por palabra",
  whatWasTyped: "Lo que escribió cada estudiante",
  mended: "La corregiste: todos los puntos",
  pupilTotal: (played, all, points) => `Jugó ${played} de ${all} · ${points}`,
  scoring: (top) =>
    `Las palabras más difíciles van primero. Una palabra resuelta vale ${count(top, "punto", "puntos")}, menos uno por cada error y cada ayuda, y como mínimo 1. Volver a jugar una palabra no cambia sus puntos, y se confía en que nadie hace trampa.`,
  total: "Total",
  outOf: "Máximo",
  aboutMarks:
    "Cada casilla muestra los puntos, y el dorado es la puntuación máxima. Una casilla discontinua está sin terminar e indica cuántas palabras van.",

  copy: "Copiar la tabla",
  download: "Descargar CSV",
  otherSeparator: {
    ",": "¿Todo en una columna? Descargar con comas",
    ";": "¿Todo en una columna? Descargar con punto y coma",
  },
  fileName: (title) => `Resultados ${title}`.trim(),
  columns: {
    pupil: "Estudiante",
    played: "Palabras jugadas",
    points: "Total de puntos",
    word: "Palabra",
    average: "Promedio",
    missed: "Fallaron",
    typed: "Escrito",
    code: "Código",
  },

  names: "Pega o escribe los nombres",
  aboutNames:
    "Uno por línea, o celdas de una hoja de cálculo. Basta el nombre de pila. Cada estudiante recibe una tarjeta con su propio código.",
  toBeAdded: "Se añadirán",
  add: (number) => `Añadir ${pupils(number)}`,
  repeated: (names) => `No se añade dos veces: ${list(names)}. Si es otra persona, añade una inicial.`,
  aboutName: (name, problem) => `${name}: ${problem}`,
  tooManyPupils: (max) => `Una clase puede tener ${pupils(max)}. Pega menos nombres.`,
  pupilCount: pupils,
  renamePupil: "Renombrar",
  pupilName: "Nombre",
  newCode: "Cambiar el código",
  newCodeQuestion: (name) => (
    <>
      {name} necesitará otra tarjeta. La anterior deja de valer en todos los dispositivos. Los resultados se
      conservan.
    </>
  ),
  confirmReplace: "Cambiar",
  sameAs: "Es la misma persona que",
  nobodyElse: "Nadie más",
  merge: "Unir",
  mergeQuestion: (name, into) => (
    <>
      {name} pasa a ser {into} para siempre. Si hay dos resultados de una palabra, vale el primero.
    </>
  ),

  printCards: "Imprimir las tarjetas",
  printCard: "Imprimir la tarjeta",
  cards: "Tarjetas de la clase",
  aboutCards: "Recórtalas y da a cada estudiante la suya. Valen todo el curso, en cualquier dispositivo.",
  onCard: (address) => `Escanea esto o escribe el código en ${address}. Es solo tuyo.`,

  key: "Clave docente",
  keyOffer: "Si pierdes este dispositivo, pierdes la clase. Una clave la recupera.",
  notNow: "Ahora no",
  getKey: "Obtener una clave",
  aboutKey:
    "La clave abre esta clase en cualquier dispositivo, con todos los nombres y resultados. Quien la tenga puede hacer lo mismo que tú, así que apaga antes el proyector.",
  makeKey: "Crear la clave",
  keyMadeOn: (date) => `La clave actual se creó el ${day(date)}. Si se perdió o alguien la vio, cámbiala.`,
  replaceKey: "Cambiar la clave",
  replaceKeyQuestion:
    "La clave anterior deja de valer. Los demás dispositivos pierden la clase, salvo los vinculados a este.",
  keyShownOnce: "Imprímela o guárdala ahora, fuera de este dispositivo. No se volverá a mostrar.",
  saveKey: "Guardar como archivo",
  onKey: (address) =>
    `Para recuperar la clase, escanea esto o escribe la clave en ${address}. No la muestres a tus estudiantes.`,
};
