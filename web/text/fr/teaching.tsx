import { count, dateName, list } from "../format.ts";
import type { Text } from "../translation.ts";

const pupils = (number: number): string => count(number, "élève", "élèves");
const day = (date: string): string => dateName(date, { weekday: "short", month: "short", day: "numeric" });

export const teaching: Text["teaching"] = {
  start: "Créer une classe",
  startDetail: "Un code pour l'année, une liste par semaine",
  startAbout:
    "Une classe garde ses élèves et son code toute l'année. Tu donnes une liste chaque semaine et tu vois les résultats de chaque élève.",
  className: "Nom de la classe",
  classNameExample: "CM1 B",
  classNameMissing: "Donne un nom à la classe.",
  confirmStart: "Créer la classe",

  show: "Afficher",
  tabs: { results: "Résultats", marks: "Bilan", pupils: "Élèves", invite: "Invitation" },
  scanOrType: (link) => <>Scanne ceci, ou va sur {link}</>,
  theClass: "La classe",
  rename: "Renommer la classe",
  close: "Fermer la classe",
  closeQuestion:
    "Plus personne ne pourra entrer avec le code de la classe. Tes élèves continuent de jouer, et leurs cartes restent valables.",
  confirmClose: "Fermer",
  closed:
    "La classe est fermée : son code ne laisse entrer personne. Les cartes des élèves restent valables.",
  reopen: "Ouvrir la classe",
  delete: "Supprimer la classe",
  deleteQuestion:
    "Le nom et les résultats de chaque élève seront effacés pour de bon. Le lien et le code ne marcheront plus.",

  list: "Liste",
  newList: "Nouvelle liste",
  noLists: "Cette classe n'a pas encore de liste.",
  editList: "Modifier la liste",
  openList: "Jouer ou imprimer la liste",
  deleteListQuestion: (title) => <>La liste {title} sera effacée pour de bon, avec tous ses résultats.</>,
  opensOn: (date) => `Dès le ${day(date)}`,
  dueOn: (date) => `Pour le ${day(date)}`,
  notOpenYet: "Cette liste n'est visible que par toi jusqu'à son ouverture.",
  dateFields: { opens: "Ouverture", due: "À rendre" },
  aboutDates: (title) => (
    <>
      Cette liste est pour {title}. Sans date d'ouverture, les élèves la reçoivent aussitôt. Les résultats en
      retard comptent aussi.
    </>
  ),
  unfinishedDate: "Tape le jour, le mois et l'année, ou laisse la date vide.",
  whenSaved: "À l'enregistrement",
  lookFirst: "Vérifie ce qui va changer, puis enregistre à nouveau.",
  correction: (from, to) =>
    `«\u00a0${to}\u00a0» corrige «\u00a0${from}\u00a0». Qui l'a déjà joué reçoit tous les points.`,
  going: (words) => `Retiré, avec ses points\u00a0: ${list(words)}.`,
  coming: (words) => `Nouveau pour toute la classe\u00a0: ${list(words)}.`,
  cannotSet: "Impossible de donner la liste",
  notTeacher:
    "Il faut enseigner à cette classe pour lui donner des listes. Sur un nouvel appareil, saisis d'abord la clé de la classe.",

  nobody: "Il n'y a encore personne.",
  progress: (all, finished) =>
    `${pupils(all)} · ${finished > 0 ? count(finished, "a fini", "ont fini") : "personne n'a fini"}`,
  notStarted: "Pas commencé",
  notFinished: "Pas fini",
  hardest: "Mots les plus difficiles",
  everyWord: "Points par mot",
  whatWasTyped: "Ce que chaque élève a écrit",
  mended: "Corrigé par toi, donc tous les points",
  pupilTotal: (played, words, points) => `Mots joués : ${played} sur ${words} · ${points}`,
  scoring: (top) =>
    `Les mots les plus difficiles viennent en premier. Un mot trouvé vaut ${count(top, "point", "points")}, moins un par erreur et par aide, et au moins 1. Rejouer un mot ne change pas ses points, et les résultats reposent sur la confiance.`,
  total: "Total",
  outOf: "Maximum",
  aboutMarks:
    "Chaque case donne les points, et l'or marque un sans-faute. Une case en pointillé n'est pas finie, et indique combien de mots sont faits.",

  copy: "Copier le tableau",
  download: "Télécharger le CSV",
  otherSeparator: {
    ",": "Tout dans une colonne\u00a0? Télécharger avec des virgules",
    ";": "Tout dans une colonne\u00a0? Télécharger avec des points-virgules",
  },
  fileName: (title) => `Résultats ${title}`.trim(),
  columns: {
    pupil: "Élève",
    played: "Mots joués",
    points: "Total des points",
    word: "Mot",
    average: "Moyenne",
    missed: "Raté par",
    typed: "Écrit",
    code: "Code",
  },

  names: "Colle ou tape les noms des élèves",
  aboutNames:
    "Un par ligne, ou des cellules d'un tableur. Un prénom suffit. Chaque élève reçoit une carte avec son propre code.",
  toBeAdded: "À ajouter",
  add: (number) => `Ajouter ${pupils(number)}`,
  repeated: (names) =>
    `Pas ajouté deux fois\u00a0: ${list(names)}. S'il s'agit d'un homonyme, ajoute une initiale.`,
  aboutName: (name, problem) => `${name}\u00a0: ${problem}`,
  tooManyPupils: (max) => `Une classe peut avoir ${pupils(max)}. Colle moins de noms.`,
  pupilCount: pupils,
  renamePupil: "Renommer",
  pupilName: "Nom",
  newCode: "Remplacer le code",
  newCodeQuestion: (name) => (
    <>
      {name} aura besoin d'une nouvelle carte. L'ancienne ne marchera plus, sur aucun appareil. Les résultats
      restent.
    </>
  ),
  confirmReplace: "Remplacer",
  sameAs: "Est la même personne que",
  nobodyElse: "Personne d'autre",
  merge: "Fusionner",
  mergeQuestion: (name, into) => (
    <>
      {name} devient {into}, pour de bon. Si un mot a été joué deux fois, le premier résultat compte.
    </>
  ),

  printCards: "Imprimer les cartes",
  printCard: "Imprimer la carte",
  cards: "Cartes des élèves",
  aboutCards:
    "Découpe-les et donne à chaque élève la sienne. Une carte marche toute l'année, sur tout appareil.",
  onCard: (address) => `Scanne ceci, ou tape le code sur ${address}. Il n'est qu'à toi.`,

  key: "Clé de la classe",
  keyOffer: "Si tu perds cet appareil, tu perds la classe. Une clé permet de la retrouver.",
  notNow: "Pas maintenant",
  getKey: "Obtenir une clé",
  aboutKey:
    "La clé ouvre cette classe sur tout appareil, avec tous les noms et résultats. Qui la détient peut faire tout ce que tu fais, alors éteins d'abord le projecteur.",
  makeKey: "Créer la clé",
  keyMadeOn: (date) =>
    `La clé actuelle date du ${day(date)}. Si elle est perdue ou si quelqu'un l'a vue, remplace-la.`,
  replaceKey: "Remplacer la clé",
  replaceKeyQuestion:
    "L'ancienne clé ne marchera plus. Tout autre appareil perdra la classe, sauf s'il est lié à celui-ci.",
  keyShownOnce:
    "Imprime-la ou enregistre-la maintenant, et garde-la hors de cet appareil. Elle ne sera plus affichée.",
  saveKey: "Enregistrer un fichier",
  onKey: (address) =>
    `Pour retrouver la classe, scanne ceci ou tape la clé sur ${address}. Ne la montre pas aux élèves.`,
};
