import { count, dateName, figure } from "../format.ts";
import type { Text } from "../translation.ts";

const marks = { won: "Ganado", late: "Ganado tarde", lost: "Perdido", started: "Empezado" };

export const progress: Text["progress"] = {
  categories: { dailies: "Retos diarios", others: "Otras partidas" },
  category: "Mostrar",

  lastWeeks: "Las últimas seis semanas",
  week: (monday) => `Semana del ${dateName(monday)}`,
  thisWeek: "Esta semana",
  noGames: "sin datos",
  climbs: "Escaladas",
  highest: (words) => `La más alta: ${count(words, "palabra", "palabras")}`,
  noClimbs: "Aquí verás cada escalada, tan alta como llegues.",
  mistakes: "Errores por partida",
  noMistakes: "Termina una partida para verlos. Las escaladas no cuentan.",
  gambles: "Apuestas ganadas",
  ofAll: (won, all) => `${figure(won)} de ${figure(all)}`,
  noGambles: "Una apuesta es una letra nueva en el modo NO.",

  byGame: "Juego por juego",
  marks,
  day: (date, mark) => `${date}, ${mark ? marks[mark].toLowerCase() : "sin jugar"}`,
  previousMonth: "Mes anterior",
  nextMonth: "Mes siguiente",

  figures: { played: "Partidas", won: "Victorias", currentStreak: "Racha", bestStreak: "Mejor racha" },
  chart: "Partidas por número de errores",
  games: (games) => count(games, "partida", "partidas"),
  orMore: (mistakes) => `${mistakes}+`,
  hints: (hints, winsWithout) =>
    `Ayudas usadas: ${figure(hints)}. Victorias sin ayuda: ${figure(winsWithout)}.`,
  streakRule: "La racha cuenta los retos ganados en su día, o empezados ese día y ganados al siguiente.",
  climbStreakRule: "La racha cuenta las escaladas terminadas a tiempo con al menos una palabra resuelta.",

  latest: "Últimas partidas",
  unfinished: "Sin terminar",
  empty: "Cada partida aparece aquí cuando termina.",
  inProgress: "En curso",
  counts: "Terminó primero y es la que cuenta",
  fork: "Segunda versión",
  showMore: "Ver más",
};

export const practice: Text["practice"] = {
  title: "Palabras para practicar",
  empty: "Las palabras que pierdes o que te cuestan vuelven aquí días después.",
  due: (words) => `Hay ${count(words, "palabra lista", "palabras listas")}.`,
  later: (words, date) =>
    `${count(words, "palabra vuelve", "palabras vuelven")} a partir del ${dateName(date)}.`,
  start: "Practicar",
  left: (words) => `${words === 1 ? "Queda" : "Quedan"} ${figure(words)}`,
  comesBack: (date) => `Esta palabra vuelve el ${dateName(date)}.`,
  learned: "Ya te sabes esta palabra.",
  done: "Listo",
};
