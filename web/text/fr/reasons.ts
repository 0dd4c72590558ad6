import { type Catalogue, describeWith, type JsonType, type TextField } from "../../../shared/api/reasons.ts";
import { LANGUAGES } from "../../../shared/words/alphabets.ts";
import { count, figure, languageName } from "../format.ts";
import type { Text } from "../translation.ts";

const TYPES: Record<JsonType, string> = {
  integer: "un nombre entier",
  boolean: "true ou false",
  string: "du texte",
  list: "une liste",
  object: "un objet",
};

const FIELDS: Record<TextField, string> = {
  clue: "L'indice",
  question: "La question",
  answer: "La réponse",
  title: "Le titre",
  written: "La forme écrite",
};

const quoted = (text: string): string => `« ${text} »`;

const SENTENCES: Catalogue = {
  missing: ({ path }) => `Il manque ${path}`,
  "wrong-type": ({ path, wanted }) => `${path} doit être ${TYPES[wanted]}`,
  "not-one-of": ({ path, choices, neededBy }) =>
    `${neededBy ? `Avec ${neededBy}, ` : ""}${path} doit être l'une de ces valeurs : ${choices.join(", ")}`,
  "list-too-long": ({ path, max }) => `${path} peut avoir ${count(max, "élément", "éléments")} au plus`,
  "unknown-field": ({ path, field }) => `${path} a un champ inconnu, ${quoted(field)}`,

  "not-in-alphabet": ({ character, language }) =>
    `${quoted(character)} n'est pas une lettre de l'alphabet ${languageName(language)}`,
  "not-in-any-alphabet": ({ character }) =>
    `${quoted(character)} n'est pas une lettre des alphabets ${LANGUAGES.join(", ")}`,
  "mixed-alphabets": ({ text }) =>
    `${quoted(text)} ne s'écrit en entier dans aucun des alphabets ${LANGUAGES.join(", ")}`,
  "ambiguous-language": ({ text, readings }) =>
    `${quoted(text)} peut se lire ${readings.map(({ word, language }) => `${quoted(word)} (${languageName(language)})`).join(" ou ")} : précise sa langue`,
  "word-length": ({ max, length }) => `Le mot doit avoir de 1 à ${max} lettres, et il en a ${figure(length)}`,
  "stray-separator": ({ character }) => `Le signe ${quoted(character)} doit être seul entre deux lettres`,
  "control-character": ({ field, character }) =>
    `${FIELDS[field]} contient le caractère de contrôle ${quoted(character)}`,
  "text-too-long": ({ field, max, length }) =>
    `${FIELDS[field]} peut avoir ${figure(max)} caractères, et en a ${figure(length)}`,
  "scramble-letters": ({ scramble }) =>
    `Le mélange ${quoted(scramble)} doit avoir exactement les lettres du mot`,
  "scramble-is-word": () => "Le mélange doit être différent du mot",
  "question-empty": () => "La question est vide",
  "row-count": ({ min, max, count }) => `Une énigme a de ${min} à ${max} lignes, pas ${count}`,
  "step-count": ({ max, count: steps }) => `Une ascension compte de 1 à ${max} étapes, pas ${steps}`,
  "answer-length": ({ max, length }) =>
    `La réponse doit avoir de 1 à ${max} lettres, et elle en a ${figure(length)}`,
  "circled-slots": ({ last }) => `circled doit désigner des cases de 0 à ${last}, une fois chacune`,
  "circled-letters": () => "Les lettres entourées doivent être exactement celles de la réponse",
  "letters-uncovered": ({ letters }) =>
    `Trop peu de mots trouvés pour ces lettres de la réponse : ${letters.join(", ")}. Reformule la réponse, ou ajoute un mot qui les contient`,
  "answer-has-digits": () => "Écris les nombres de la réponse en toutes lettres",
  "row-repeated": ({ word }) => `${quoted(word)} est déjà l’un des mots`,
  "row-gives-answer": ({ word }) => `${quoted(word)} trahirait la réponse`,
  "row-not-needed": ({ word }) => `${quoted(word)} n’a aucune lettre dont la réponse a encore besoin`,

  "game-over": ({ status }) => `La partie est finie : elle a été ${status === "won" ? "gagnée" : "perdue"}`,
  "move-limit": ({ max }) => `Après ${figure(max)} coups, seul l'abandon est accepté`,
  "not-one-letter": ({ text }) => `${quoted(text)} n'est pas une seule lettre`,
  "tray-empty": () => "La réserve est vide",
  "no-such-letter": ({ from, last }) => `Il n'y a pas de lettre ${from} : la réserve va de 0 à ${last}`,
  "no-such-slot": ({ to, last }) => `Il n'y a pas de case ${to} : les cases vont de 0 à ${last}`,
  "slot-filled": ({ to }) => `La case ${to} est déjà remplie`,
  "guess-length": ({ wanted, length }) =>
    `La proposition doit avoir ${count(wanted, "lettre", "lettres")}, et elle en a ${figure(length)}`,
  "guess-contradicts": ({ slot, letter }) =>
    `La proposition doit garder la lettre ${quoted(letter)}, déjà placée dans la case ${slot}`,
  "no-such-row": ({ row, last }) => `Il n'y a pas de ligne ${row} : les lignes vont de 0 à ${last}`,
  "row-solved": ({ row }) => `La ligne ${row} est déjà résolue`,
  "answer-tray-empty": () => "La réserve est vide : la réponse reçoit chaque lettre entourée une fois placée",

  "move-of-other-game": ({ game }) =>
    game === "jumble"
      ? "À cette étape, on place des tuiles ou on devine le mot"
      : "À cette étape, on joue une lettre",
  "clue-used": () => "Ce mot a déjà eu son indice",
  "reveals-used": () => "Ce mot a déjà eu ses deux lettres révélées",
  "word-solved": () => "Ce mot est déjà trouvé",
  "last-place": () => "La dernière case vide ne peut pas être révélée",
  "last-life": () => "Révéler coûte une vie, et c’est la dernière",
  "no-clues-left": () => "Cette ascension n’a plus d’indices",
  "answer-has-no-hints": () => "Il n'y a pas d'aides pour la réponse",
  "no-such-hint-row": ({ last }) => `Les aides valent pour les lignes 0 à ${last}`,

  "not-a-date": ({ text }) => `${quoted(text)} n'est pas une date de la forme 2026-03-09`,
  "no-such-day": ({ date }) => `${quoted(date)} n'est pas une date : ce jour n'existe pas dans le calendrier`,
  "before-first-daily": ({ date, first }) => `Le ${date} précède le premier jeu du jour, celui du ${first}`,
  "date-not-begun": ({ date }) => `La journée du ${date} n'a encore commencé nulle part`,
  "not-that-daily": ({ date }) => `Ce n'est pas le jeu du ${date}`,
  "daily-has-no-level": () => "Un jeu du jour n'a pas de niveau : envoie date ou level, pas les deux",
  "language-not-dealt": ({ language }) => `L'énigme n'existe qu'en anglais, pas en ${languageName(language)}`,

  "game-not-found": () => "Aucune partie n'a cet identifiant. Elle a peut-être expiré ou été supprimée",
  "id-taken": () => "Cet identifiant appartient à une partie scellée ou à un autre jeu",
  "base-past-end": ({ base, count: moves }) =>
    `base vaut ${base}, mais la partie a ${count(moves, "coup", "coups")}`,
  "move-differs": ({ index, position }) =>
    `moves[${index}] diffère du coup enregistré à la position ${position}`,
  "daily-quota": () => "Le serveur a épuisé son quota du jour, qui se renouvelle à minuit UTC",
  "too-many-games": ({ max }) =>
    `Une adresse peut faire ${max} demandes de ce type par minute. Réessaie dans une minute`,

  "name-character": ({ character }) => `Un nom ne peut pas contenir ${quoted(character)}`,
  "name-invisible": () => "Un nom doit avoir un caractère visible",
  "name-too-long": ({ max }) => `Un nom peut avoir ${max} caractères au plus`,
  "token-missing": () => "Envoie le jeton d'une place dans Authorization: Bearer",
  "token-unknown": () => "Aucune place ici n'a ce jeton",
  "no-such-seat": ({ seat }) => `Il n'y a pas de place ${seat}`,

  "race-not-found": () => "Aucune course n'a cet identifiant. Elle a peut-être expiré",
  "race-started": () => "La course a déjà commencé",
  "race-closed": () => "L'hôte a fermé l'accès à la course",
  "race-full": ({ max }) => `La course est complète : ses ${max} places sont prises`,
  "not-your-seat": () =>
    "Il faut être l'hôte pour libérer la place de quelqu'un d'autre, sans forget, dans une course à manches ou avant le départ",
  "not-host": ({ host }) => `Cette action est réservée à l'hôte, à la place ${host}`,
  "too-few-players": ({ min }) => `Il faut être au moins ${min} pour une course`,
  "race-not-started": () => "La course n'a pas commencé",
  "race-counting-down": ({ startsAt }) => `Le jeu commence à ${startsAt}`,
  "race-has-no-hints": () => "Il n'y a pas d'aides en course",
  "race-not-over": () => "La course n'est pas encore finie",
  "not-maker": () => "Seule la personne qui a créé la course peut la supprimer",
  "host-only": () => "Cette action est réservée à l'hôte",
  "host-has-no-seat": () => "Ce jeton est celui de l'hôte, qui n'a pas pris de place",
  "not-in-round": () => "Cette place a été prise trop tard pour cette manche, et jouera dès la suivante",
  "players-still-here": () => "Tant que quelqu'un joue encore, il faut être l'hôte pour arrêter la manche",
  "not-a-party": () => "Seule une course créée avec seats, rounds, seconds ou list a des réglages",
  "seats-taken": ({ count: seats }) => count(seats, "place est déjà prise", "places sont déjà prises"),
  "too-few-words": ({ rounds, words }) =>
    `Il faut ${rounds} mots pour ${rounds} manches, et la liste en a ${words}`,

  "message-too-long": ({ max }) => `Un message peut avoir ${figure(max)} caractères au plus`,
  "message-unknown": () => 'Un message doit être le texte ping, ou {"token":"…"}',
  "token-repeated": () => "Une connexion ne peut envoyer son jeton qu'une fois",
  "seat-sockets-full": ({ max }) => `Une place peut avoir ${max} connexions au plus`,
  "race-sockets-full": ({ max }) =>
    `Une course peut avoir ${max} connexions au plus, en priorité pour les personnes qui jouent`,

  "player-not-found": () => "Aucun profil n'a cet identifiant",
  "player-deleted": () => "Ce profil a été supprimé",
  "player-moved": () => "Ce profil a été fusionné avec un autre",
  "player-full": ({ megabytes }) => `Un profil peut contenir ${megabytes} Mo de parties`,
  "other-origin": () => "Seules les pages de ce site peuvent le demander",
  "player-changed": () => "Le profil a changé depuis ce curseur : synchronise d'abord",
  "move-direction": () =>
    "into doit précéder l'identifiant de ce profil dans l'ordre de tri, pour que deux profils ne fusionnent pas l'un dans l'autre",
  "code-unknown": () => "Ce code ne correspond à rien. Il est peut-être mal tapé, déjà utilisé ou expiré",

  "title-invisible": () => "Un titre doit avoir un caractère visible",
  "title-too-long": ({ max }) => `Un titre peut avoir ${max} caractères au plus`,
  "group-not-found": () => "Aucun groupe n'a cet identifiant. Il a peut-être été supprimé",
  "group-closed": () =>
    "Cette classe ou ce groupe est fermé. Utilise ta carte ou demande à ton prof. Si c'est ta classe, sa clé permet de la retrouver. Pour un groupe, demande une invitation à la personne responsable",
  "token-taken": () => "Le groupe a ou a eu ce jeton. Choisis-en un autre",
  "group-full": ({ max }) => `Le groupe est complet : il a ${max} membres`,
  "not-owner": () => "Il faut être responsable du groupe pour faire cela",
  "not-seated": () => "La personne responsable n'a pas de place : rejoins d'abord le groupe avec ce jeton",
  "result-unfinished": () => "Ces coups ne terminent pas la partie",
  "result-too-late": ({ date, days }) =>
    `Le jeu du ${date} remonte à plus de ${count(days, "jour", "jours")}`,

  "not-a-class": () => "Ce groupe suit les jeux du jour et n'est pas une classe",
  "no-such-list": () =>
    "La classe n'a pas cette liste. Elle a peut-être été supprimée, ou n'est pas encore ouverte",
  "class-full": ({ max }) => `La classe est pleine : elle a ${max} listes. Supprimes-en d'abord une`,
  "due-before-opens": () => "La liste ne peut pas être à rendre avant son ouverture",
  "mend-not-in-list": ({ word }) => `Une correction mène à ${quoted(word)}, qui n'est pas dans la liste`,
  "name-taken": () => "Un élève de la classe porte déjà ce nom",
  "card-needed": () =>
    "Cet élève utilise une carte. Scanne-la, saisis son code ou demande le code à ton prof",
  "seat-full": ({ max }) =>
    `Cet élève est déjà sur ${max} autres appareils. Demande un nouveau code personnel à l'enseignant`,
  "not-a-pupil": () => "Cette place est celle de l'enseignant, pas d'un élève",

  "entry-count": ({ max, count }) =>
    `Une liste doit avoir de 1 à ${max} mots, et celle-ci en a ${figure(count)}`,
  "word-repeated": ({ word }) => `${quoted(word)} est déjà dans la liste`,
  "not-in-list": () => "Ce mot ne fait pas partie de la liste de ce groupe",
  "bad-saved-list": () => "Son id n'est pas un identifiant, ou made n'est pas un horodatage",

  "no-words": () => "Aucun mot n'a été trouvé",
  "too-much-text": ({ max }) => `Le texte est trop long : la limite est de ${figure(max)} caractères`,
  "too-many-lines": ({ max }) =>
    `C'est bien trop long pour une liste, qui peut avoir ${max} mots. Fais-en plusieurs`,
  "line-too-long": ({ line, max }) =>
    `La ligne ${figure(line)} a plus de ${figure(max)} caractères. Mets un seul mot par ligne`,
  "file-workbook": () =>
    "Ce classeur est illisible : colle ses cellules, ou enregistre-le en .xlsx ou en CSV",
  "file-not-text": () =>
    "Ce n'est pas du texte brut : colle les mots, ou enregistre en CSV ou en texte UTF-8",
  "word-missing": () => "Il manque le mot",
  "extra-cells": ({ text }) =>
    `Il y a ici plus qu'un mot et un indice : ${quoted(text)}. Retire ce qui est en trop, ou nomme les colonnes Mot et Indice`,
  "too-long-for-jumble": ({ max, length }) =>
    `Méli-mélo accepte ${max} lettres au plus, et il y en a ${length}. Choisis Avec ou sans ou Dictée`,
  "quote-unclosed": () => "Un guillemet s'ouvre ici et ne se referme jamais",
  garbled: ({ text }) =>
    `L'encodage du fichier a peut-être déformé ${quoted(text)}. Retape ce texte, colle les cellules, ou enregistre en CSV UTF-8`,

  "scramble-missing": () => "Il manque scramble dans puzzle",
  "finish-disagrees": () => "game.finished ne concorde pas avec ses coups",
  "bad-game-id": () => "game.id ou game.forkOf n'est pas un identifiant",
  "bad-game-date": () => "game.date n'est pas une date",
  "stray-game-date": () => "game.date est obligatoire pour un jeu du jour, et interdit ailleurs",
  "bad-game-time": () => "game.started ou game.finished n'est pas un horodatage",
  "bad-game-seconds": ({ max }) => `game.seconds doit être entre 0 et ${max}`,

  "file-too-large": ({ megabytes }) => `Le fichier est trop gros : la limite est de ${megabytes} Mo`,
  "file-empty": () => "Le fichier est vide",
  "file-unreadable": () => "Impossible de lire le fichier",
  "file-not-json": () => "Le fichier est abîmé ou incomplet : ce n'est pas du JSON valide",
  "file-newer": () => "Le fichier vient d'un Pocketword plus récent : mets d'abord celui-ci à jour",
  "file-incomplete": () => "Le fichier est abîmé : il manque son format ou sa liste de parties",
  "not-an-export": () => "Ce n'est pas un export de Pocketword",
  "reader-missing": () => "Lire un fichier demande le réseau la première fois",
  "in-exported-game": ({ index, cause }, describe) =>
    `Le fichier est abîmé à la partie ${figure(index + 1)} : ${describe(cause)}`,
  "in-exported-list": ({ index, cause }, describe) =>
    `Le fichier est abîmé à la liste ${figure(index + 1)} : ${describe(cause)}`,
  "id-of-another-puzzle": () => "son identifiant appartient à un autre jeu",
  "games-unreadable": () => "Impossible de lire les parties de cet appareil",
  "import-cut-short": ({ added }) =>
    `Impossible de lire les parties de cet appareil après en avoir ajouté ${figure(added)}. Importe de nouveau le fichier pour avoir le reste`,
  "link-newer": () => "Il vient d'un Pocketword plus récent. Recharge pour mettre à jour",
  "link-damaged": () => "Il a été coupé ou modifié en route. Demande qu'on te le renvoie",
};

export const reasons: Text["reasons"] = {
  describe: describeWith(SENTENCES, " : "),
  refused: "Le serveur a refusé",
};
