import { dateParts } from "../format.ts";
import type { Text } from "../translation.ts";

const SEPARATOR_NAMES: Record<string, string> = { " ": "espacio", "-": "guion", "'": "apóstrofo" };

export const shell: Text["shell"] = {
  games: {
    "in-and-out": "Sí y No",
    jumble: "Revoltijo",
    riddle: "Acertijo",
    climb: "Escalada",
    spell: "Dictado",
  },
  tabs: "Juegos",
  help: "Cómo se juega",
  menu: "Menú",
  dismiss: "Cerrar",
  unsaved: "El almacenamiento está lleno o bloqueado: tu progreso no se guarda.",
  forked: "Una partida se jugó de dos maneras. Se guardan las dos.",
  partMissing: "Parte de la app no se descargó. Recarga para reintentarlo.",
  notDownloaded: "Aún sin descargar",
  needsNetwork: "Esta parte tiene que llegar del servidor una vez. Después funciona sin conexión.",
  tryAgain: "Reintentar",
  playAGame: "Jugar una partida",
};

export const play: Text["play"] = {
  board: "Tablero",
  spell: (letters) =>
    letters.map((letter) => (letter ? (SEPARATOR_NAMES[letter] ?? letter) : "vacía")).join(", "),
  daily: (date) => {
    const { day, month, year } = dateParts(date, "ene feb mar abr may jun jul ago sept oct nov dic");
    return `Reto · ${day} ${month} ${year}`.trim();
  },
  englishOnly: "Solo en inglés",
  levels: { easy: "Fácil", normal: "Normal", hard: "Difícil" },
  sources: {
    daily: "Reto diario",
    dealt: "Práctica",
    own: "Palabra oculta",
    challenge: "Desafío",
    link: "De un enlace",
    list: "Lista",
    race: "Carrera",
    sealed: "Partida sellada",
  },
  clue: "Pista",
  reveal: "Revelar",
  newGame: "Otra partida",
  giveUp: "Rendirse",
  clueIs: (clue) => `Pista: ${clue}`,
  noClue: "Esta palabra no tiene pista. No pierdes nada.",
  clueComing: "La pista está en camino.",
  cluesMissing: "Las pistas aún no han llegado. Prueba en un momento.",
  ownClue: "Esta palabra trae una pista. Toca Pista para verla.",
  revealed: "Se reveló una letra.",
  notInAlphabet: (letter) => `En este juego no hay ${letter}. Revisa el idioma del teclado.`,
};
