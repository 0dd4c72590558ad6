import { count, figure, list } from "../format.ts";
import type { Text } from "../translation.ts";
import { dateName } from "./grammar.ts";

export const solo: Text["solo"] = {
  start: (game) => `Lancer ${game}`,
  mayRepeat: "Impossible de lire tes parties : un mot pourrait revenir.",
  wordsMissing: "Les mots n'ont pas été téléchargés. Recharge pour réessayer.",

  countsAsLost: "La partie s'arrête et compte comme perdue.",
  climbEnds: "L'ascension s'arrête ici. Les mots que tu as trouvés comptent quand même.",
  keepPlaying: "Continuer",

  noStreak: { unreadable: "Impossible de lire ta série", uncounted: "Ne compte pas pour ta série" },
  nextDailiesIn: (time) => <>Nouveaux jeux dans {time}</>,
  dailyReady: "Le jeu du jour est prêt",
  nextDailyIn: (time) => <>Prochain jeu dans {time}</>,
  todaysDaily: "Jeu du jour",
  playAnother: "Rejouer",
  chooseLevel: "Autre niveau",
  wordLists: "Listes de mots",
  review: "Analyse",
};

export const day: Text["day"] = {
  streak: (days) => `Série de ${count(days, "jour", "jours")}`,
  onTab: { won: "(jeu du jour gagné)", lost: "(jeu du jour terminé)" },
  onward: "Suivant",
  next: (game) => `Jouer à ${game}`,
  seeYourDay: "Voir ta journée",
  date: (date) =>
    dateName(date, { weekday: "long", month: "long", day: "numeric" }).replace(/^./, (first) =>
      first.toUpperCase(),
    ),
  progress: (done, all) =>
    done > 0 ? `${count(done, "jeu", "jeux")} sur ${figure(all)}` : "Une journée toute neuve",
  verdicts: {
    perfect: "Une journée parfaite",
    won: "Carton plein",
    mixed: "Tout est joué",
    lost: "Rude journée",
  },
  begun: "En cours",
  unplayed: "Pas encore joué",
  shareAll: "Tout partager",

  newDailies: "Un nouveau jour commence.",
  resume: "Reprendre",
  resumeGame: (caption) => `Reprendre : ${caption}`,
  since: (date) => `Commencé le ${dateName(date)}`,
  finishYesterdays: "Finir le jeu d'hier",
  yesterdays: "Jeu d'hier",
};

export const results: Text["results"] = {
  mistakes: (mistakes) => (mistakes > 0 ? count(mistakes, "erreur", "erreurs") : "Aucune erreur"),
  hints: (hints) => count(hints, "aide", "aides"),
  gambles: (gambles) => count(gambles, "pari gagné", "paris gagnés"),
  early: (letters) => `Trouvé avec ${count(letters, "lettre", "lettres")} d'avance`,
  headings: { won: "Gagné !", lost: "Perdu", gaveUp: "Abandon" },
  outcomes: { won: "Gagné", lost: "Perdu", gaveUp: "Abandon" },
  praise: { good: "Bien joué", perfect: "Parfait" },
};

export const sealed: Text["sealed"] = {
  sealedGame: "Partie scellée",
  states: { paused: "En pause", waiting: "En attente", sending: "Envoi", synced: "À jour" },
  away: "Cette partie scellée est en pause.",
  withWaitingMove: (line) => `${line} Ton coup sera envoyé.`,
  locked: "En attente du serveur",
  willBePlayed: "Tout est gardé et sera joué dans l'ordre.",
  notTaken: "Le plateau était bloqué et n'a pas pris ta dernière action.",
  more: (inputs) => count(inputs, "autre", "autres"),
  aMove: "un coup",
  actions: { clue: "un indice", reveal: "une lettre à révéler", "give-up": "l'abandon" },
  endedBefore: (names) => `La partie s'est terminée trop tôt pour jouer ${list(names)}.`,
  roundEndedBefore: (round, names) => `La manche ${round} s'est terminée trop tôt pour jouer ${list(names)}.`,
  movedOnBefore: (names) => `Cette partie a avancé ailleurs : impossible de jouer ${list(names)}.`,
  unreadable: "Impossible de lire la partie sur cet appareil : il manque peut-être un coup en attente.",
  expired: "Cette partie a expiré",
  expiredWithWord: "Le serveur ne l'a plus, et lui seul connaissait le mot.",
};

export const sharing: Text["sharing"] = {
  share: "Partager",
  heading: (game, date) =>
    `Pocketword · ${game}${date ? ` · ${dateName(date, { dateStyle: "medium" })}` : ""}`,
  dayHeading: (date) => `Pocketword · ${dateName(date, { dateStyle: "medium" })}`,

  shareLink: "Partager le lien",

  opening: "Ouverture de la partie",
  away: "La partie est injoignable",
  opensByItself:
    "Cette partie n'est pas sur cet appareil. Elle s'ouvrira toute seule dès que le serveur répondra.",
  damaged: "Ce lien est abîmé",
};

export const controls: Text["controls"] = {
  game: "Jeu",
  level: "Niveau",
  vowel: "voyelle",
  copied: "Copié",
  copyByHand: "Ce navigateur ne peut ni partager ni copier. Copie ceci à la main",
  reading: "Lecture de tes parties…",
  unreadable: "Impossible de lire tes parties. Rien n'a été modifié.",
  wipe: "Safari efface tes parties et ta série après 7 jours d'absence. Associe un autre appareil ou l'appli installée pour les mettre à l'abri.",
  wipeWhenLinked:
    "Safari efface sa copie de tes parties après 7 jours d'absence. Pour les retrouver, associe-le de nouveau depuis un autre appareil.",
  language: "Langue",
  move: "Coup",
  previousMove: "Coup précédent",
  nextMove: "Coup suivant",
};
