import { count, figure, list } from "../format.ts";
import type { Text } from "../translation.ts";

export const menu: Text["menu"] = {
  back: "Retour",
  close: "Fermer",
  sheets: {
    menu: "Pocketword",
    copy: "Partager",
    embed: "Intégrer",
    settings: "Réglages",
    install: "Installer",
    review: "Analyse",
    help: "Comment jouer",
    licences: "Licences",
    "new-game": "Autre partie",
    "give-up": "Abandonner ?",
  },
  progress: "Progrès",
  progressDetail: "Ta journée, tes séries et les mots à revoir",
  lists: "Listes de mots",
  listsDetail: "Pour t'entraîner ou en classe",
  printRiddle: "Imprimer cette énigme",
  printRiddleDetail: "Comme dans un journal",
  race: "Faire la course",
  raceDetail: "En direct, à deux ou plus",
  returnToRace: "Retourner à ta course",
  make: "Créer un jeu",
  makeDetail: "Ton énigme ou ton mot",
  join: "Groupe, course, classe, appareil",
  data: "Appareils et données",

  nothingHere: "Il n'y a rien ici",
  notOurs: "Cette adresse n'existe pas dans Pocketword.",
  noSuchDaily: "Pas de jeu à cette date",
  unreadable: "Impossible de lire tes parties",
  nothingChanged: "Rien n'a été modifié. Si le problème persiste, ferme l'appli et rouvre-la.",
  playAnyway: "Lancer quand même le jeu du jour",
  needsHttps: "Il faut HTTPS pour jouer hors ligne.",
};

export const settings: Text["settings"] = {
  language: "Langue",
  wordLanguage: "Langue des mots",
  aboutWords: "Chaque langue a ses jeux du jour, ses séries et ses stats. L'énigme n'existe qu'en anglais.",
  notDownloaded: "Cette langue n'a pas été téléchargée. Recharge pour réessayer.",
  theme: "Thème",
  themes: { system: "Système", light: "Clair", dark: "Sombre" },
  haptics: "Vibrations",
  sounds: "Sons",
  switch: { on: "Oui", off: "Non" },
  showTips: "Revoir les astuces",
  tipsWillShow: "Les astuces s'afficheront en jouant",
};

export const install: Text["install"] = {
  install: "Installer",
  notNow: "Plus tard",

  addToHome: (shareIcon) => (
    <>
      Dans le menu du navigateur, touche {shareIcon} <b>Partager</b>, puis <b>Sur l'écran d'accueil</b>.
    </>
  ),
  takeAlong: "L'appli installée est vide au départ. Associe-la pour y retrouver tes parties et ta série.",
  showCode: "Afficher un code",
  openAndEnter: () => (
    <>
      Ouvre Pocketword depuis l'écran d'accueil, et touche <b>Saisir un code</b>.
    </>
  ),
  playedInSafari: (offer) => <>Déjà joué dans Safari ? {offer}</>,
};

type Contents = { puzzles: number; games: number; lists: number };

const games = (number: number): string => count(number, "partie", "parties");

function contents({ games: number, lists, puzzles }: Contents): string {
  const made = [
    ...(lists > 0 ? [count(lists, "liste", "listes")] : []),
    ...(puzzles > 0 ? [count(puzzles, "création", "créations")] : []),
  ];
  return list(number > 0 || made.length === 0 ? [games(number), ...made] : made);
}

const imported = (added: Contents): string => `Tu as importé ${contents(added)}.`;

export const backup: Text["backup"] = {
  title: "Export et import",
  about:
    "Un fichier avec toutes tes parties, tes créations et tes listes de mots, sans tes groupes ni tes classes. L'importer complète cet appareil et tes appareils associés.",
  export: "Exporter",
  import: "Importer",
  save: "Enregistrer l'export",
  exporting: (done) => `Export en cours… ${games(done)}`,
  exported: (held, files) =>
    `Tu as exporté ${contents(held)}${files > 1 ? ` en ${figure(files)} fichiers` : ""}.`,
  ready: "L'export est prêt.",
  nothingToExport: "Il n'y a pas encore de partie à exporter.",
  notExported: "Impossible de lire tes parties : rien n'a été exporté. Réessaie.",
  steps: {
    reading: () => "Lecture du fichier…",
    checking: (done, total) => `Vérification : ${games(done)} sur ${figure(total)}…`,
    comparing: (done, total) => `Comparaison : ${games(done)} sur ${figure(total)}…`,
    storing: (done, total) => `Import : ${games(done)} sur ${figure(total)}…`,
  },
  imported: (added) =>
    added.games + added.lists + added.puzzles > 0
      ? imported(added)
      : "Cet appareil a déjà toutes les parties et les listes de ce fichier.",
  unchanged: (cause) => `${cause} Rien n'a été modifié.`,
  puzzlesLeftOut: (puzzles) =>
    `Tout le reste est importé, mais la place manque pour ${count(puzzles, "création", "créations")} du fichier. Supprime quelques-unes des tiennes, puis réimporte-le.`,
  listsLeftOut: (added, lists) =>
    `${added.games + added.lists + added.puzzles > 0 ? `${imported(added)} ` : ""}Cet appareil manque de place pour ${count(lists, "liste", "listes")} du fichier. Supprime des listes, puis importe-le de nouveau.`,
  listsUnsaved:
    "Stockage plein ou bloqué : les listes du fichier disparaîtront à la fermeture de cet onglet.",
  unsaved: "Stockage plein ou bloqué : ces parties disparaîtront à la fermeture de cet onglet.",
};

export const privacy: Text["privacy"] = {
  title: "Vie privée",
  deleted: "Tes données ont été supprimées de cet appareil.",
  promise:
    "Pas de compte, pas de publicité, pas de mesure d'audience. Le seul cookie sert à la sauvegarde dans Safari et sur iPhone et iPad. L'appli ne communique qu'avec ce site.",
  device: "Ce que garde cet appareil",
  deviceKeeps:
    "Tes parties et le moment où tu les as jouées, tes réglages, ton nom, tes créations, tes listes de mots et ta progression dans chacune, tes places dans les courses et les groupes, le dernier classement que tu as vu de chaque groupe, tes classes, et le nom de chaque élève qui a joué ici. Tout cela est gardé jusqu'à sa suppression, par toi ou par ton navigateur.",
  backup: {
    more: "Ce que garde la sauvegarde",
    about:
      "Ce navigateur efface les données d'un site après 7 jours d'absence. Dès ta première partie terminée, ta première liste, ton premier groupe ou ta première classe, le serveur garde donc une copie de ton historique, de tes listes, de tes créations, de tes groupes et de tes classes, avec les noms des élèves qui ont joué ici. Un cookie contient son identifiant aléatoire et permet de tout retrouver. La copie est supprimée après 400 jours sans visite, ou quand tu désactives la sauvegarde, sauf si des appareils associés la partagent encore.",
    switch: "Sauvegarder cet appareil",
    ending: "La sauvegarde sera supprimée dès que le serveur répondra.",
  },
  browserKeeps:
    "L'historique de ton navigateur garde les adresses et les titres des pages que tu as ouvertes. C'est à toi de l'effacer.",
  server: "Ce que garde le serveur",
  serverKeeps: {
    games: {
      topic: "Chaque partie.",
      kept: "Dès le premier coup : ce qu'il faut trouver, y compris le mot et l'indice que tu as pu taper, les coups et leur heure, sous un identifiant aléatoire qui ne dit pas à qui elle est. Elle est oubliée 21 jours après son dernier coup : ce n'est donc pas une sauvegarde.",
    },
    player: {
      topic: "Si tu associes des appareils.",
      kept: "Dès que tu affiches ou utilises un code : tout ton historique, tes listes de mots, tes créations, tes places dans les groupes et tes classes, avec le nom des élèves qui ont joué sur tes appareils, le tout sous un identifiant aléatoire que seuls ces appareils connaissent. Tout est supprimé quand ton dernier appareil se retrouve seul, ou après 400 jours sans visite.",
    },
    groups: {
      topic: "Dans un groupe.",
      kept: "Ton nom et, pendant 8 semaines, le résultat de chaque jeu du jour : gagné ou perdu, erreurs, aides, temps et, pour l'ascension, hauteur et vies. Toute personne qui a le lien ou le code du groupe peut les voir. Ils sont effacés quand tu pars, et un groupe est oublié après 400 jours sans activité.",
    },
    classes: {
      topic: "Dans une classe.",
      kept: "Le nom donné par l'élève ou son ou sa prof, son code personnel, et le résultat de sa première tentative sur chaque mot de chaque liste : gagné ou perdu, erreurs, aides, temps et, en Dictée, les orthographes fausses. Un prénom ou un surnom suffit. Seuls l'élève et son ou sa prof peuvent les voir, ou qui détient la clé de la classe ou la carte de l'élève. Toute personne qui partage son appareil peut ouvrir sa partie, et qui entre sous son nom peut jouer à sa place et voir quels mots sont faits. Toute personne qui a le lien ou le code de la classe peut voir les listes déjà ouvertes, sauf si la classe est fermée. Supprimer une liste efface ses résultats. Le nom et les résultats sont effacés quand le ou la prof retire l'élève ou supprime la classe, quand l'élève a rejoint la classe en tapant un nouveau nom et supprime ses données sur cet appareil, ou après 400 jours sans nouvel élève ni nouveau résultat. Une copie imprimée ou téléchargée par le ou la prof reste en sa possession.",
    },
    races: {
      topic: "Dans une course.",
      kept: "Ton nom, tes coups et la liste que l'hôte a pu choisir, pendant 30 jours. Toute personne qui a le lien ou le code de la course peut voir ton nom et ton résultat.",
    },
  },
  address:
    "Les demandes venant de ton adresse réseau sont comptées pendant une minute, pour limiter les nouvelles parties et les essais de codes, et l'adresse n'est pas enregistrée avec eux. L'hébergeur de ce site en traite le trafic. Si le site est chez Cloudflare, l'hébergeur peut récupérer les données supprimées pendant 30 jours de plus.",
  expiry:
    "Ce qui a expiré ne peut plus être lu, et est effacé sous un jour. Si le serveur a alors épuisé son quota, il réessaie le lendemain. S'il ne peut même pas le noter, les données restent, illisibles, jusqu'à ce qu'on les redemande.",
  erased:
    "Cela supprime tes parties, tes créations et tes listes, ici et sur le serveur, ainsi que ton nom et tes résultats dans tes courses et tes groupes. Les élèves qui ont rejoint une classe ici en tapant un nouveau nom la quittent, et tous leurs résultats y sont effacés. Avec un code personnel ou « Oui, c'est moi », on reste dans la classe. Les classes dont tu t'occupes sont supprimées, avec tous leurs résultats. Les appareils associés sont dissociés et gardent leur propre copie. Les parties scellées que d'autres ont créées leur appartiennent toujours.",
  states: {
    asking:
      "Ton historique, tes séries, tes créations et tes listes disparaîtront pour de bon, sauf si tu les as exportés. Aucun export ne rétablit une classe. Tout supprimer ?",
    working: "Suppression…",
    unreached: "Tout est encore sur cet appareil. Réessaie, ou laisse le serveur tout oublier avec le temps.",
    refused:
      "Le serveur a refusé de supprimer certaines données : tout est encore sur cet appareil. Réessaie, ou laisse le serveur les oublier avec le temps.",
    stopped:
      "Tu as arrêté la suppression : tout est encore sur cet appareil. Réessaie, ou laisse le serveur oublier le reste avec le temps.",
    unreadable: "Impossible de lire tes parties : rien n'a été supprimé. Réessaie.",
    kept: "Le navigateur n'a pas supprimé les données de cet appareil. Réessaie, ou efface les données de ce site dans ses réglages.",
  },
  progress: (done, total) => `Suppression sur le serveur : ${figure(done)} sur ${figure(total)}…`,
  choices: {
    ask: "Supprimer mes données",
    keep: "Les garder",
    erase: "Tout supprimer",
    stop: "Arrêter",
    retry: "Réessayer",
    deviceOnly: "Supprimer ici seulement",
  },
};

export const licences: Text["licences"] = {
  about:
    "Pocketword utilise les listes de mots et le code ci-dessous. Ouvre un élément pour lire ses conditions, en anglais.",
  notDownloaded: "Impossible de télécharger les licences.",
};
