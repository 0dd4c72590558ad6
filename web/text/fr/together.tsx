import type { RacePlayer, RaceSnapshot } from "../../../shared/people/race.ts";
import { count, duration, figure, LOCALE, languageName } from "../format.ts";
import type { Text } from "../translation.ts";
import { dateName } from "./grammar.ts";

const points = (number: number): string => count(number, "point", "points");

const errors = (number: number): string => count(number, "erreur", "erreurs");

/** "1re place", "2e place": the ordinal agrees with the noun, and so suits any player. */
const nthPlace = (place: number): string => `${place}${place === 1 ? "re" : "e"} place`;

export const together: Text["together"] = {
  yourName: "Ton nom",
  nameMissing: "Écris d'abord ton nom.",
  cannotStore:
    "Cet appareil ne peut rien enregistrer pour le moment, donc rien n’a été fait. Libère de la place, ou autorise ce site à stocker des données.",
  outages: {
    offline: "Tu es hors ligne.",
    unreached: "Le serveur n'a pas répondu.",
    failing: "Le serveur est en panne.",
    quota: "Le serveur a épuisé son quota du jour, qui se renouvelle à minuit UTC.",
    limited: "Trop de tentatives depuis ce réseau.",
  },
  tryAgain: {
    offline: "Réessaie quand tu seras en ligne.",
    unreached: "Réessaie dans un instant.",
    failing: "Réessaie plus tard.",
    quota: "Réessaie après cette heure.",
    limited: "Attends une minute, puis réessaie.",
  },
  qrCode: "Code QR du lien",
  shareLink: "Partager",
  cancel: "Annuler",
  oneMoment: "Un instant.",
  enterCode: "Saisir un code",
};

export const devices: Text["devices"] = {
  title: "Tes appareils",
  about:
    "Associe ton téléphone, ta tablette et ton ordinateur : ils partageront tes séries, ton historique, tes parties en cours, tes groupes et tes listes. Pas besoin de compte.",
  linkedWith: (others) => `Associé à ${count(others, "autre appareil", "autres appareils")}.`,

  states: {
    reached: "Tes séries, ton historique, tes parties, tes groupes et tes listes sont les mêmes partout.",
    away: "Continue de jouer : tes parties suivront plus tard.",
    full: "Ton historique est trop gros pour le serveur : les nouvelles parties restent sur cet appareil. Un export permet de les transférer.",
    asking: "Synchronisation…",
  },
  progress: (done, total) => `Synchronisation : ${count(done, "partie", "parties")} sur ${figure(total)}…`,
  indicator: {
    reached: "Associé",
    away: "Pas à jour",
    full: "Pas à jour",
    asking: "Synchro",
    progress: (share) => `Synchro ${share.toLocaleString(LOCALE, { style: "percent" })}`,
    notSaved: "Non enregistré",
  },
  unlinked: "Cet appareil n'est plus associé. Il garde ses parties.",

  unlink: "Dissocier cet appareil",
  unlinkQuestion:
    "Cet appareil garde ses parties et ses listes. Tes groupes et tes classes restent sur tes autres appareils, même ceux commencés ici, et celui-ci ne pourra plus y agir.",
  unlinkOthers: "Dissocier tous les autres",
  unlinkOthersQuestion:
    "Utile si tu perds un téléphone. Les autres appareils gardent une copie de tes parties passées, mais perdent tes groupes, tes classes et tes parties en cours. Tu pourras associer de nouveau ceux qu'il te reste.",
  unlinkPending:
    "La dissociation n'est pas encore terminée. Elle se terminera toute seule quand cet appareil joindra le serveur.",
  cannotUnlink: "Le stockage est plein ou bloqué, donc rien n'a été dissocié.",
  confirmUnlink: "Dissocier",

  offer: "Associer un appareil",
  scanOrType: "Sur ton autre appareil, scanne ceci ou tape le code.",
  whereToType: () => (
    <>
      Pour le taper, ouvre Pocketword sur l'autre appareil et choisis <b>Menu › Saisir un code</b>.
    </>
  ),
  offerTerms: (minutes) =>
    `Le code sert une seule fois et dure ${count(minutes, "minute", "minutes")}. La personne qui l'utilise voit toutes tes parties et tes listes, actuelles et futures, et peut agir à ta place dans tes groupes et tes classes. Ne le donne donc qu'à un appareil à toi.`,
  keepOpen: "Garde cet écran ouvert jusqu'à la fin.",
  makingCode: "Création du code…",
  expired: "Ce code a expiré.",
  newCode: "Afficher un autre code",
  linkAnother: "Associer un autre appareil",
  linked: "Associé",
  play: "Jouer",

  question: "Associer cet appareil ?",
  withCode: (code) => <>L'appareil qui affiche {code}, comme tout autre qui lui est associé :</>,
  consequences: [
    "verra toutes les parties de cet appareil, passées et futures, avec les mots et les indices que tu as tapés",
    "aura tes listes, et pourra agir à ta place dans tes groupes et tes classes",
    "ajoutera ses parties, ses groupes et ses listes à ceux d'ici",
  ],
  nothingLost: "Aucune partie n'est effacée. N'associe qu'un appareil à toi.",
  othersComeAlong: "Les appareils déjà associés à celui-ci le suivent.",
  inTheApp: "Pour associer plutôt l'appli installée, ouvre-la et tape ce code.",
  link: "Associer",
  badCode: "Ce lien est abîmé",
  badCodeLine: "Son code est incomplet. Affiche un nouveau code sur ton autre appareil.",
  ownCode: "Ce code est celui de cet appareil, ou les deux sont déjà associés.",
  codeGone: "Ce code a déjà servi, a été annulé ou a expiré. Affiches-en un nouveau sur ton autre appareil.",
  cannotStore: "Stockage plein ou bloqué : cet appareil ne peut pas rester associé.",

  join: "Saisir un code",
  joinAbout:
    "Tape le code d'une course, d'une classe, d'un groupe ou de ton autre appareil, ou colle un lien Pocketword.",
  joinField: "Code ou lien",
  go: "OK",
  whereToFind: () => (
    <>
      Pour récupérer tes parties de Safari ou d'un autre appareil, ouvre Pocketword là-bas et choisis{" "}
      <b>Menu › Appareils et données › Associer un appareil</b>.
    </>
  ),
  unread: {
    empty: "Tape un code, ou colle un lien.",
    "too-long": "C'est trop long pour un code ou un lien.",
    "other-site": "Ce lien mène à un autre site.",
    "code-length":
      "Un code a 8 lettres et chiffres, comme ABCD-EFGH. Celui d'une carte en a 12, et la clé d'une classe 20.",
    "code-character": "Vérifie ce code : aucun ne contient I, L, O ou V, ni 0, 1, 2, 5, 6 ou 8.",
  },
};

export const groups: Text["groups"] = {
  start: "Créer un groupe",
  startDetail: "Un classement entre proches",
  about:
    "Tout le monde fait les jeux du jour à son rythme, et un classement réunit vos résultats. Il ne montre jamais les mots.",
  title: "Nom du groupe",
  titleExample: "La famille",
  titleMissing: "Donne un nom au groupe.",
  create: "Créer le groupe",
  tooMany: (max) => `Tu peux être dans ${count(max, "groupe", "groupes")} au plus. Quittes-en un d'abord.`,
  aGroup: "Un groupe",
  standing: (rank, isTied, members, week) =>
    `${nthPlace(rank)}${isTied ? " ex æquo" : ""} sur ${figure(members)} cette semaine · ${points(week)}`,
  noPointsYet: "Pas encore de points cette semaine",
  yourGroups: "Tes groupes",

  opening: "Ouverture du groupe",
  unreached: "Le groupe est injoignable",
  opensByItself: "Cet appareil ne l'a pas encore vu. Il s'ouvrira tout seul dès que le serveur répondra.",
  unknown: "Groupe introuvable",
  unknownLine: "Il a été supprimé, ou le lien est incomplet.",
  deleted: "Ce groupe a été supprimé",
  deletedLine: "Son classement a disparu. Tes parties et tes séries sont toujours là.",
  stale: "Voici le dernier classement que tu as vu.",

  invited: "Rejoins le groupe, et tes jeux du jour s'afficheront ici tout seuls, dès aujourd'hui.",
  noLongerIn: "Tu ne fais plus partie de ce groupe.",
  join: "Rejoindre le groupe",
  full: (max) => `Ce groupe est complet : il a ${count(max, "membre", "membres")}.`,

  day: (date, isToday) =>
    isToday
      ? "Aujourd'hui"
      : dateName(date, { weekday: "long", month: "short", day: "numeric" }).replace(/^./, (first) =>
          first.toUpperCase(),
        ),
  previousDay: "Jour précédent",
  nextDay: "Jour suivant",
  member: "Membre",
  games: {
    "in-and-out": "Avec ou sans",
    jumble: "Méli-mélo",
    riddle: "Énigme",
    climb: "Asc.",
    spell: "Dictée",
  },
  week: "Sem.",
  nobody: "Il n'y a encore personne.",
  roles: (isYou, isOwner) => [isYou && "toi", isOwner && "responsable"].filter(Boolean).join(", "),
  twin: (seat) => `n° ${figure(seat + 1)}`,
  points,
  unplayed: "Pas joué",
  playNext: (game) => `Jeu du jour : ${game}`,
  scoring: (top) =>
    `Une victoire vaut ${points(top)}, moins un par erreur et par aide, et au moins 1. L'Ascension indique les mots gravis, et ne rapporte pas de points. La semaine commence le lundi, et le temps départage les égalités. Les résultats reposent sur la confiance.`,

  otherLanguage: (language) =>
    `Ce groupe joue aux jeux du jour en ${languageName(language)}. Ceux des autres langues ne rapportent aucun point ici.`,
  formerMember: "Un ancien membre",
  pastWeeks: "Palmarès",
  weekOf: (monday) => `Semaine du ${dateName(monday)}`,

  invite: "Inviter",
  scanOrType: "Il suffit de scanner ceci, d'ouvrir le lien ou de taper le code.",

  closed: "Cette classe ou ce groupe est fermé",
  closedLine:
    "Utilise ta carte ou demande à ton prof. Si c'est ta classe, sa clé permet de la retrouver. Pour un groupe, demande une invitation à la personne responsable.",
  closedToOwner:
    "Le groupe est fermé : personne ne peut le rejoindre ni le voir. Si tu l'ouvres, son lien et son code fonctionnent de nouveau pour quiconque les a, même une personne retirée.",
  closedToMember: "Le groupe est fermé. Seule la personne responsable peut inviter.",
  reopen: "Ouvrir et inviter",
  lost: "Le serveur a perdu ce groupe",
  lostLine:
    "Il a été restauré depuis une copie plus ancienne. Ta place reviendra d'elle-même quand la personne responsable aura ouvert l'application et que le groupe sera ouvert.",
  rename: "Renommer le groupe",
  confirmRename: "Enregistrer",

  news: {
    removed: (title) => `On a retiré ta place dans « ${title} ».`,
    inherited: (title) => `Tu es maintenant responsable de « ${title} ».`,
    deleted: (title) => `On a supprimé « ${title} ».`,
    expired: (title) => `« ${title} » a expiré, faute d'activité.`,
    replaced: (title) => `Cet appareil a été dissocié et ne fait plus partie de « ${title} ».`,
  },
  pupilRemoved: (title, pupil) =>
    `On a retiré ${pupil} de « ${title} ». Le lien ou le code permet de revenir.`,

  remove: "Retirer",
  removeQuestion: (name) => <>Retirer {name} ? Son nom et ses résultats seront effacés d'ici.</>,
  removingCloses: "Le groupe est fermé jusqu'à ta prochaine invitation.",
  leave: "Quitter le groupe",
  leaveQuestion: (isOwner, isLast) =>
    isOwner && isLast
      ? "Il ne reste que toi : le groupe sera supprimé."
      : `Ton nom et tes résultats seront effacés d'ici.${isOwner ? " Le membre le plus ancien deviendra responsable." : ""}`,
  confirmLeave: "Quitter",
  giveUpSeat: "Libérer cette place",
  giveUpSeatQuestion:
    "Tu as rejoint le groupe depuis deux appareils. Les résultats de cette place seront effacés, et tu garderas l'autre.",
  delete: "Supprimer le groupe",
  deleteQuestion:
    "Son classement sera effacé pour tout le monde, pour de bon. Les membres gardent leurs parties et leurs séries.",
  confirmDelete: "Supprimer",
};

function outcome(
  { status, filled, seconds = 0, cutOff }: RacePlayer,
  { places = 1, endedEarly }: RaceSnapshot,
): string {
  const share = `${figure(filled)} sur ${figure(places)}`;
  if (status === "won") return `Trouvé en ${duration(seconds)}`;
  if (cutOff) return endedEarly ? `Arrêt à ${share}` : `Temps écoulé à ${share}`;
  return status === "lost" ? `Perdu à ${share}` : share;
}

export const race: Text["race"] = {
  newRace: "Faire la course",
  about: (seats) =>
    `Jusqu'à ${figure(seats)} personnes cherchent les mêmes mots. Celle qui fait le moins d'erreurs gagne. À égalité, la plus rapide l'emporte.`,
  thisDevice: "Sur cet appareil",
  ownRoles: { play: "Je joue aussi", host: "J'anime" },
  words: "Mots",
  dealtWords: "Ceux de Pocketword",
  keptList: (title) => `Garder « ${title} »`,
  yourLists: "Tes listes",
  readyMade: "Listes toutes prêtes",
  rounds: "Manches",
  timeARound: "Temps par manche",
  create: "Créer la course",
  settings: "Réglages de la course",
  saveSettings: "Enregistrer",

  offline: "Tu peux toujours jouer en solo.",
  offlineInPlay: "Le chrono continue de tourner.",
  unreached: "La course est injoignable",
  noSuchRace: "Course introuvable",
  gone: "Elle a expiré ou a été supprimée, ou le lien est incomplet.",
  opening: "Ouverture de la course",

  lobby: (game) => `Course · ${game}`,
  plan: ({ rounds, seconds, list }, level) =>
    `${count(rounds, "manche", "manches")} de ${duration(seconds)} · ${list ?? level}`,
  change: "Modifier",
  invite: "Les autres scannent ceci, ou ouvrent le lien.",
  scanOrEnter: (address) => <>Les autres scannent ceci, ou saisissent le code sur {address}</>,
  scanOrGoTo: (address) => <>Scanne, ou va sur {address} et saisis</>,
  forATv:
    "Tu as une télé ou un projecteur ? Affiche cette course dessus et choisis « Servir de grand écran ».",
  useAsScreen: "Servir de grand écran",
  fullScreen: "Plein écran",
  exitScreen: "Quitter",
  join: "Rejoindre la course",
  full: "Cette course est complète. Tu peux rester pour regarder.",
  joinsNext: "C'est bon, tu joues dès la prochaine manche.",
  closed: "Personne ne peut entrer sans l'accord de l'hôte.",
  reopen: "Rouvrir l'accès",
  fromNextRound: "prochaine manche",
  mayJoinNext: "Trop tard pour celle-ci. S'il y en a une autre, tu pourras la rejoindre d'ici.",
  latecomers: (players) => `${count(players, "personne arrive", "personnes arrivent")} à la prochaine manche`,
  removed: "L'hôte a retiré ton nom de cette course.",
  players: (players, seats) => `En lice : ${figure(players)} sur ${figure(seats)}`,
  roles: (isYou, isHost, isAway) =>
    [isYou && "toi", isHost && "hôte", isAway && "absent"].filter(Boolean).join(", "),
  remove: (name) => `Retirer ${name}`,
  confirmRemove: "Retirer ?",
  removedMeanwhile: "L'hôte a retiré ton nom de ta dernière course.",
  waitingFor: (host) => <>{host} va donner le départ.</>,
  waitingForHost: "L'hôte va donner le départ.",
  standingIn:
    "L'hôte n'est pas là : tu peux lancer la course. En revenant avant le départ, l'hôte reprend son rôle.",
  needsTwo: "Il faut être deux pour une course. Partage d'abord le lien.",
  leave: "Quitter",
  start: "Lancer la course",

  getReady: "Prépare-toi",
  go: "Partez !",
  race: "Course",
  round: (round, rounds) => `Manche ${figure(round)} sur ${figure(rounds)}`,
  briefRound: (round, rounds) => `Manche ${figure(round)}/${figure(rounds)}`,
  timeLeft: (time) => `Encore ${time}`,
  nextRoundIn: (seconds) => `Manche suivante dans ${figure(seconds)} s`,
  live: "En direct",
  notLive: "Coupé",
  place: (place, players) => `Place ${figure(place)}/${figure(players)}`,
  rivals: "Adversaires",
  away: "absent",
  progress: (player, snapshot) => `${outcome(player, snapshot)} · ${errors(player.mistakes)}`,
  feat: ({ seconds = 0, mistakes }) => `${errors(mistakes)}\n${duration(seconds)}`,
  end: "Arrêter la manche",
  endQuestion: "Les personnes qui jouent encore n'y marqueront aucun point.",
  confirmEnd: "Arrêter",
  endWithoutThem: "Arrêter sans attendre les autres",

  finished: { won: "Trouvé", lost: "Pas trouvé", playing: "Terminé" },
  timeRanOut: "Temps écoulé",
  wasEnded: "La manche a été arrêtée",
  isOn: "La course est lancée",
  nobodySolved: "Personne n'a trouvé",
  youWon: "Tu as gagné la course",
  youWonRound: (round) => `Tu as gagné la manche ${figure(round)}`,
  isOver: "La course est finie",
  waitingForOthers: "On attend les autres",
  ownStanding: (place, players, total) => `${nthPlace(place)} sur ${figure(players)}, avec ${points(total)}.`,
  standings: "Classement",
  finalStandings: "Classement final",
  tieRule: "À égalité, le plus de temps restant l'emporte.",
  podium: "Podium",
  points: (total, earned = 0) =>
    earned > 0 ? `${points(total)}, dont ${figure(earned)} dans cette manche` : points(total),
  earned: (earned) => `+${figure(earned)}`,
  leaveParty: "Quitter la course",
  leaveQuestion: "Tu perdras ta place et tes points.",
  playSolo: "Jouer en solo",
  playAgain: "Rejouer",
  hostMayPlayAgain: "Reste là : l'hôte peut relancer une course.",
  lastStandings: "Dernier classement",
  backToLobby: "Retour à la course",
  rematch: "Revanche",
  joinRematch: "Jouer la revanche",
  watchRematch: "Voir la revanche",
};
