import { count, figure, languageName, list } from "../format.ts";
import type { Text } from "../translation.ts";
import { dateName } from "./grammar.ts";

const wordCount = (words: number): string => count(words, "mot", "mots");

export const lists: Text["lists"] = {
  shelf: "Listes de mots",
  make: "Créer une liste",
  makeDetail: "Depuis un tableur, un fichier, ou à la main",
  begun: "En cours",
  yours: "Tes listes",
  yourPuzzles: "Tes créations",
  classes: "Tes classes",
  readyMade: "Toutes prêtes",
  words: wordCount,
  classDetail: (isTeacher, since, code) =>
    `${isTeacher ? "Partagée" : "Rejointe"} le ${dateName(since)}${code ? ` · ${code}` : ""}`,
  full: "Cet appareil n'a plus de place pour d'autres listes. Supprime celles qui ne te servent plus.",
  unsaved: "Cet appareil n'a pas pu enregistrer la liste. Garde son lien, qui la contient en entier.",

  play: "Jouer",
  playAs: "Jouer en mode",
  climbTakes: (words) => `Une ascension prend ${figure(words)} de ces mots, tirés au sort à chaque fois.`,
  tooLong: (words) =>
    `${count(words, "mot, trop long pour Méli-mélo, sera joué", "mots, trop longs pour Méli-mélo, seront joués")} en Avec ou sans.`,
  goOn: (word, words) => `Continuer · ${figure(word)} sur ${figure(words)}`,
  seeSummary: "Voir ton bilan",
  shareWithClass: "Partager avec une classe",
  shareWithAnother: "Partager avec une autre classe",
  classAbout: "Les élèves donnent un nom, et tu vois leurs résultats",
  anotherAbout: "Crée une nouvelle classe, avec son propre code",
  sharing: "Création de la classe…",
  yourClass: "Ta classe",
  setFor: "La donner à cette classe",
  print: "Imprimer",
  printDetail: "Une fiche d'exercices et son corrigé",
  edit: "Modifier",
  copy: "Faire une copie",
  copyDetail: "Pour la modifier, ou la garder dans tes listes",
  delete: "Supprimer la liste",
  deleteQuestion:
    "Elle disparaîtra de tes listes, ici et sur les appareils associés. Ses liens et ses classes marcheront toujours.",
  confirmDelete: "Supprimer",
};

export const listEditor: Text["listEditor"] = {
  make: "Créer une liste",
  edit: "Modifier la liste",
  words: "Colle des cellules d'un tableur, ou tape un mot par ligne",
  moreWords: "Colle ou tape d'autres mots",
  example: "girafe\npomme de terre - On en fait des frites\narc-en-ciel - Il a sept couleurs",
  chooseFile: "Choisir un fichier",
  add: "Ajouter ces mots",
  noWords: "Colle ou tape d'abord des mots, ou choisis un fichier CSV ou texte.",
  toShelf: "Ou choisis une liste toute prête, ou l'une des tiennes",

  count: (words, language, problems) =>
    `${wordCount(words)} en ${languageName(language)}${problems > 0 ? ` · ${figure(problems)} à corriger` : ""}`,
  replaceOrAdd: "Il y a déjà des mots ici. Le fichier doit-il les remplacer ?",
  addFile: "Ajouter",
  replaceWithFile: "Remplacer",
  layout: "Lire comme",
  layouts: {
    words: "Mots seuls",
    spaces: "Séparer aux espaces",
    pairs: "Mot, puis indice",
    swapped: "Indice, puis mot",
    alternate: "Indice à la ligne suivante",
  },
  topWays: { header: "En-tête", entry: "Dans la liste" },
  parts: (lists) => `${figure(lists)} listes trouvées. Liste affichée :`,
  othersAreKept: "Celle-ci va à la classe. Les autres sont gardées avec tes listes.",
  saveAll: "Enregistrer les listes",
  skipped: (line, content) => `La ligne ${figure(line)}, « ${content} », a été lue comme un titre.`,
  unusedColumns: (headings) =>
    `Seuls les mots et les indices sont gardés, pas ${list(headings.map((heading) => `« ${heading} »`))}.`,
  itIsAWord: "C'est un mot",
  word: "Mot",
  noClue: "Pas d'indice",
  wordNumber: (number) => `Mot ${figure(number)}`,
  clueNumber: (number) => `Indice ${figure(number)}`,
  remove: (number) => `Retirer le mot ${figure(number)}`,
  atLine: (line, problem) => (line ? `Ligne ${figure(line)} : ${problem}` : problem),
  addRow: "Ajouter un mot",

  fillClues: (clues) => `Compléter ${count(clues, "indice", "indices")}`,
  filledClues: (clues) => `Indices de Pocketword : ${figure(clues)}. Vérifie que le sens est le bon.`,
  removeClues: "Les retirer",
  unknownWord: (word) => `« ${word} » n'est pas dans notre dictionnaire.`,
  didYouMean: (word) => `${word} ?`,
  anagram: (other) =>
    `Ces lettres forment aussi ${other}, qui compterait comme une erreur. Un indice aiderait.`,
  noDictionary: "L'orthographe n'est pas vérifiée : le dictionnaire a besoin d'une connexion.",
  otherLanguage: "L'orthographe n'est pas vérifiée : beaucoup de mots semblent être dans une autre langue.",

  title: "Titre",
  titleExample: "Semaine 12",
  untitled: (date) => `Mots du ${dateName(date)}`,
  clues: "Indices",
  clueWays: { shown: "Affichés", asked: "Sur demande" },
  save: "Enregistrer la liste",
  mendFirst: (problems) => `Corrige ou retire d'abord ${wordCount(problems)}.`,
  tooMany: (max, words) =>
    `Une liste peut avoir ${wordCount(max)}, et celle-ci en a ${figure(words)}. Retires-en d'abord.`,
  discard: "Effacer les modifications",
  discardQuestion: "Ce que tu as collé ou modifié ici sera perdu.",
  confirmDiscard: "Effacer",
};

export const runs: Text["runs"] = {
  place: (word, words) => `${figure(word)} sur ${figure(words)}`,
  again: (place) => `Révision · ${place}`,
  stop: "Pause",
  hearIt: "Écouter",
  hear: (word) => `Écouter ${word}`,
  nextWord: "Mot suivant",
  seeSummary: "Voir ton bilan",

  solved: (solved, words) => `${count(solved, "mot trouvé", "mots trouvés")} sur ${figure(words)}`,
  allWell: "Tout s'est bien passé.",
  worthAnotherGo: (words) => `${count(words, "mot est", "mots sont")} à revoir.`,
  retry: (words) => `Revoir ${wordCount(words)}`,
  climbAgain: "Regrimper",
  playAgain: "Tout rejouer",
  done: "Terminé",
  nextPupil: "Autre élève",
  notHere: "Cette liste a été commencée sur un autre appareil",
  notHereLine: "Ouvre le lien de la liste pour y jouer ici.",

  quickFive: "Cinq chrono",
  quickFiveDetail: "Cinq Méli-mélo de plus en plus longs, contre la montre",
  against: (time, best) => (best ? `${time} · Record ${best}` : time),
  firstTime: "Voilà ton temps à battre.",
  newBest: (before) => `Nouveau record ! L'ancien : ${before}.`,
  bestStands: (best) => `Ton record : ${best}.`,
  noTime: "Il faut trouver les cinq pour avoir un temps.",
  penalty: (seconds) => `Chaque erreur ou aide ajoute ${count(seconds, "seconde", "secondes")}.`,
  fiveMore: "Encore cinq",
};

export const print: Text["print"] = {
  headings: { list: "Imprimer une fiche", riddle: "Imprimer une énigme" },
  back: "Retour",
  print: "Imprimer",
  preview: "Aperçu",
  answers: "Réponses sur papier",
  placings: {
    list: { printed: "Page à part", omitted: "Aucune" },
    riddle: { printed: "À l'envers", omitted: "Aucune" },
  },
  showAnswers: "Voir les réponses",
  hideAnswers: "Cacher les réponses",

  name: "Nom",
  date: "Date",
  number: (number) => `${figure(number)}.`,
  worksheetRule: "Remets les lettres dans l'ordre, une par case. Une case au bord épais attend une voyelle.",
  answerKey: "Corrigé",

  riddle: "Énigme",
  riddleRule: "Retrouve ces mots anglais, une lettre par case. Une case au bord épais attend une voyelle.",
  answerRule: "Remets ensuite les lettres entourées dans l'ordre pour résoudre l'énigme.",
  solution: "Solution",

  boxes: (kinds) => `Cases : ${kinds.join(", ")}`,
  box: (vowel, circled) => `${vowel ? "voyelle" : "consonne"}${circled ? " entourée" : ""}`,
  gap: "espace",
};
