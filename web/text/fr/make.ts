import { figure, languageName } from "../format.ts";
import type { Text } from "../translation.ts";

export const make: Text["make"] = {
  word: "Mot",
  show: "Voir",
  hide: "Cacher",
  clue: "Indice (facultatif)",
  wordMissing: "Tape d'abord un mot.",
  wordTooLong: (max) => `C'est trop long. Ce jeu accepte ${figure(max)} lettres au plus.`,
  notLetters: "Le mot ne peut contenir que des lettres, des espaces, des traits d'union et des apostrophes.",
  straySeparator: "Un espace, un trait d'union ou une apostrophe doit avoir une lettre de chaque côté.",
  notInLanguage: (language) =>
    `Le mot contient une lettre qui n'existe pas en ${languageName(language)}. Vérifie le mot et sa langue.`,
  playItIn: "Joue-le en",
  withoutAccents: (language) => `${language}, sans accents`,
  clueTooLong: (max, length) =>
    `Un indice peut avoir ${figure(max)} caractères, et celui-ci en a ${figure(length)}.`,
  clueUnreadable: "L'indice contient un caractère impossible à afficher. Tape-le de nouveau.",
  handOver: "Lancer et passer la main",

  question: "Question",
  answer: "Réponse",
  example: { question: "Qui a des dents sans manger\u00a0?", answer: "Le peigne" },
  questionMissing: "Écris d'abord une question.",
  answerMissing: "Écris d'abord une réponse.",
  noRowsYet: "Écris une réponse, et les mots qui y mènent apparaîtront ici.",
  noWords:
    "Les mots de cette langue ne sont pas encore sur cet appareil. Connecte-toi et recharge la page. Ce que tu as écrit est conservé.",
  jumbles: "Mots mélangés",
  rowsTip: "Les lettres entourées forment ta réponse. Touche un mot pour mettre le tien.",
  swap: (word) => `Remplacer ${word}`,
  change: (word) => `Modifier ${word}`,
  noOtherWord: "Aucun autre mot n'a les lettres qu'apporte celui-ci.",
  ownWord: "Ton mot",
  addWord: "Ajouter un mot à toi",
  useIt: "Utiliser",
  wordsFrom: "Prendre les mots dans",
  ourWords: "Ceux de Pocketword",
  fromList: (taken, all) => `Mots de cette liste\u00a0: ${figure(taken)} sur ${figure(all)}.`,
  play: "Jouer ici",
  link: "Partager",
  print: "Imprimer",
  embed: "Intégrer",
  keep: "Garder",
  kept: "Gardé",
  keptWhere: "Ta création est gardée avec tes listes de mots.",
  linkAbout: "Chaque personne qui ouvre ce lien a sa propre partie",
  longLink: (length, max) =>
    `Ce lien a ${figure(length)} caractères, et certaines applis coupent au-delà de ${figure(max)}. Des indices plus courts le raccourcissent.`,
  full: (max) =>
    `Cette création n'a pas été gardée, car tu en as déjà ${figure(max)}. Supprime celles qui ne te servent plus.`,
  unkept: "Cette création n'a pas été gardée, car cet appareil ne peut pas lire son stockage.",
  another: "En créer une autre",
  delete: "Supprimer la création",
  deleteQuestion: "Elle disparaît ici et sur les appareils associés. Ses liens fonctionnent toujours.",
};
