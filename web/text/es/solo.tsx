import { count, dateName, figure, list } from "../format.ts";
import type { Text } from "../translation.ts";

export const solo: Text["solo"] = {
  start: (game) => `Jugar a ${game}`,
  mayRepeat: "No se pudieron leer tus partidas, así que puede repetirse una palabra.",
  wordsMissing: "Las palabras no se descargaron. Recarga para reintentarlo.",

  countsAsLost: "La partida termina y cuenta como perdida.",
  climbEnds: "La escalada termina aquí. Las palabras que resolviste siguen contando.",
  keepPlaying: "Seguir jugando",

  noStreak: { unreadable: "No se pudo leer tu racha", uncounted: "No cuenta para tu racha" },
  nextDailiesIn: (time) => <>Nuevos retos en {time}</>,
  dailyReady: "El reto de hoy está listo",
  nextDailyIn: (time) => <>Próximo reto en {time}</>,
  todaysDaily: "Reto de hoy",
  playAnother: "Jugar otra",
  chooseLevel: "Elegir nivel",
  wordLists: "Listas de palabras",
  review: "Repaso",
};

export const day: Text["day"] = {
  streak: (days) => `Racha de ${count(days, "día", "días")}`,
  onTab: { won: "(reto de hoy ganado)", lost: "(reto de hoy terminado)" },
  onward: "Seguir",
  next: (game) => `Ir a ${game}`,
  seeYourDay: "Ver tu día",
  date: (date) => dateName(date, { weekday: "long", month: "long", day: "numeric" }),
  progress: (done, all) => (done > 0 ? `Llevas ${figure(done)} de ${figure(all)}` : "Un día por estrenar"),
  verdicts: {
    perfect: "Un día perfecto",
    won: "Un día redondo",
    mixed: "Lo jugaste todo",
    lost: "Un día difícil",
  },
  begun: "En curso",
  unplayed: "Aún sin jugar",
  shareAll: "Compartir todo",

  newDailies: "Es un nuevo día.",
  resume: "Continuar",
  resumeGame: (caption) => `Continuar: ${caption}`,
  since: (date) => `Desde el ${dateName(date)}`,
  finishYesterdays: "Terminar el de ayer",
  yesterdays: "El de ayer",
};

export const results: Text["results"] = {
  mistakes: (mistakes) => (mistakes > 0 ? count(mistakes, "error", "errores") : "Sin errores"),
  hints: (hints) => count(hints, "ayuda", "ayudas"),
  gambles: (gambles) => count(gambles, "apuesta ganada", "apuestas ganadas"),
  early: (letters) => `Resuelto a falta de ${count(letters, "letra", "letras")}`,
  headings: { won: "Ganaste", lost: "Perdiste", gaveUp: "Te rendiste" },
  outcomes: { won: "Victoria", lost: "Derrota", gaveUp: "Abandono" },
  praise: { good: "Bien jugado", perfect: "Perfecto" },
};

export const sealed: Text["sealed"] = {
  sealedGame: "Partida sellada",
  states: { paused: "En pausa", waiting: "En espera", sending: "Enviando", synced: "Al día" },
  away: "Esta partida sellada está en pausa.",
  withWaitingMove: (line) => `${line} Tu jugada se enviará.`,
  locked: "Esperando al servidor",
  willBePlayed: "Esto queda guardado y se jugará en orden.",
  notTaken: "El tablero estaba bloqueado y no aceptó lo último que hiciste.",
  more: (inputs) => `${inputs} más`,
  aMove: "una jugada",
  actions: { clue: "una pista", reveal: "una letra por revelar", "give-up": "tu abandono" },
  endedBefore: (names) => `La partida terminó antes de poder enviar ${list(names)}.`,
  roundEndedBefore: (round, names) => `La ronda ${round} terminó antes de poder enviar ${list(names)}.`,
  movedOnBefore: (names) => `La partida avanzó en otro lugar antes de poder enviar ${list(names)}.`,
  unreadable:
    "No se pudo leer la copia de la partida en este dispositivo, así que puede faltar una jugada pendiente.",
  expired: "Esta partida caducó",
  expiredWithWord: "El servidor ya no la tiene, y solo él sabía la palabra.",
};

export const sharing: Text["sharing"] = {
  share: "Compartir",
  heading: (game, date) =>
    `Pocketword · ${game}${date ? ` · ${dateName(date, { dateStyle: "medium" })}` : ""}`,
  dayHeading: (date) => `Pocketword · ${dateName(date, { dateStyle: "medium" })}`,

  shareLink: "Compartir el enlace",

  opening: "Abriendo la partida",
  away: "La partida no está disponible",
  opensByItself: "Esta partida no está en este dispositivo. Se abrirá sola cuando responda el servidor.",
  damaged: "Este enlace está dañado",
};

export const controls: Text["controls"] = {
  game: "Juego",
  level: "Nivel",
  vowel: "vocal",
  copied: "Copiado",
  copyByHand: "Este navegador no puede compartirlo ni copiarlo. Cópialo a mano",
  reading: "Leyendo tus partidas…",
  unreadable: "No se pudieron leer tus partidas. No se cambió nada.",
  wipe: "Safari borra tus partidas y tu racha si pasas 7 días sin entrar. Vincula otro dispositivo o la app instalada, y allí estarán a salvo.",
  wipeWhenLinked:
    "Safari borra su copia de tus partidas si pasas 7 días sin entrar. Para recuperarlas, vuelve a vincularlo desde otro dispositivo.",
  language: "Idioma",
  move: "Jugada",
  previousMove: "Jugada anterior",
  nextMove: "Jugada siguiente",
};
