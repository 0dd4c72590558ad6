import { dateParts } from "../format.ts";
import type { Text } from "../translation.ts";

const SEPARATOR_NAMES: Record<string, string> = { " ": "espace", "-": "trait d'union", "'": "apostrophe" };

export const shell: Text["shell"] = {
  games: {
    "in-and-out": "Avec ou sans",
    jumble: "Méli-mélo",
    riddle: "Énigme",
    climb: "Ascension",
    spell: "Dictée",
  },
  tabs: "Jeux",
  help: "Comment jouer",
  menu: "Menu",
  dismiss: "Fermer",
  unsaved: "Stockage plein ou bloqué : ta progression n'est pas enregistrée.",
  forked: "Une partie a été jouée de deux façons. Les deux sont gardées.",
  partMissing: "L'appli est incomplète. Recharge-la pour réessayer.",
  notDownloaded: "Pas encore téléchargé",
  needsNetwork: "Cette partie doit venir du serveur une fois. Ensuite, ça marche hors ligne.",
  tryAgain: "Réessayer",
  playAGame: "Jouer",
};

export const play: Text["play"] = {
  board: "Plateau",
  spell: (letters) =>
    letters.map((letter) => (letter ? (SEPARATOR_NAMES[letter] ?? letter) : "vide")).join(", "),
  daily: (date) => {
    const { day, month, year } = dateParts(
      date,
      "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
    );
    return `Jeu du ${day === 1 ? "1er" : day} ${month} ${year}`.trim();
  },
  englishOnly: "En anglais",
  levels: { easy: "Facile", normal: "Normal", hard: "Difficile" },
  sources: {
    daily: "Jeu du jour",
    dealt: "Révision",
    own: "Mot caché",
    challenge: "Défi",
    link: "Reçu par lien",
    list: "Liste",
    race: "Course",
    sealed: "Partie scellée",
  },
  clue: "Indice",
  reveal: "Révéler",
  newGame: "Autre partie",
  giveUp: "Abandonner",
  clueIs: (clue) => `Indice : ${clue}`,
  noClue: "Ce mot n'a pas d'indice. Ça ne coûte rien.",
  clueComing: "L'indice arrive.",
  cluesMissing: "Les indices ne sont pas encore là. Réessaie dans un instant.",
  ownClue: "Ce mot a un indice. Touche Indice pour le voir.",
  revealed: "Une lettre est révélée.",
  notInAlphabet: (letter) => `${letter} n'existe pas dans ce jeu. Vérifie la langue du clavier.`,
};
