import { count, dateName, figure } from "../format.ts";
import type { Text } from "../translation.ts";

const marks = { won: "Gagné", late: "Gagné en retard", lost: "Perdu", started: "Commencé" };

export const progress: Text["progress"] = {
  categories: { dailies: "Jeux du jour", others: "Autres parties" },
  category: "Afficher",

  lastWeeks: "Les six dernières semaines",
  week: (monday) => `Semaine du ${dateName(monday)}`,
  thisWeek: "Cette semaine",
  noGames: "aucune donnée",
  climbs: "Ascensions",
  highest: (words) => `La plus haute : ${count(words, "mot", "mots")}`,
  noClimbs: "Chaque ascension se dressera ici, à la hauteur atteinte.",
  mistakes: "Erreurs par partie",
  noMistakes: "Termine une partie pour les voir. Les ascensions ne comptent pas.",
  gambles: "Paris gagnés",
  ofAll: (won, all) => `${figure(won)} sur ${figure(all)}`,
  noGambles: "Un pari est une nouvelle lettre en mode SANS.",

  byGame: "Jeu par jeu",
  marks,
  day: (date, mark) => `${date}, ${mark ? marks[mark].toLowerCase() : "pas joué"}`,
  previousMonth: "Mois précédent",
  nextMonth: "Mois suivant",

  figures: { played: "Parties", won: "Gagnées", currentStreak: "Série", bestStreak: "Record" },
  chart: "Parties par nombre d'erreurs",
  games: (games) => count(games, "partie", "parties"),
  orMore: (mistakes) => `${mistakes}+`,
  hints: (hints, winsWithout) =>
    `${count(hints, "aide utilisée", "aides utilisées")} et ${count(winsWithout, "victoire", "victoires")} sans aide.`,
  streakRule:
    "Une série compte les jeux du jour gagnés le jour même, ou commencés ce jour-là et gagnés le lendemain.",
  climbStreakRule: "Une série compte les ascensions terminées à temps, avec au moins un mot trouvé.",

  latest: "Dernières parties",
  unfinished: "Inachevées",
  empty: "Chaque partie apparaît ici une fois terminée.",
  inProgress: "En cours",
  counts: "Terminée en premier, c'est elle qui compte",
  fork: "Deuxième version",
  showMore: "Voir plus",
};

export const practice: Text["practice"] = {
  title: "Mots à revoir",
  empty: "Les mots perdus ou difficiles reviennent ici quelques jours plus tard.",
  due: (words) => `${count(words, "mot t'attend", "mots t'attendent")}.`,
  later: (words, date) => `À partir du ${dateName(date)}, ${count(words, "mot revient", "mots reviennent")}.`,
  start: "Réviser",
  left: (words) => `Encore ${figure(words)}`,
  comesBack: (date) => `Le ${dateName(date)}, ce mot reviendra.`,
  learned: "Tu connais ce mot, maintenant.",
  done: "Terminé",
};
