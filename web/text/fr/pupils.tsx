import { count, dateName, figure } from "../format.ts";
import type { Text } from "../translation.ts";

export const pupils: Text["pupils"] = {
  whoIsPlaying: "Qui joue ?",
  someoneElse: "Quelqu'un d'autre",
  start: "Commencer",
  nameTaken:
    "Ce nom figure déjà ci-dessus. Touche-le pour continuer, ou ajoute une lettre si ce n'est pas toi.",
  full: (max) =>
    `Cette classe est complète : elle a ${count(max, "élève", "élèves")}. Préviens ton ou ta prof.`,
  whoSees: () => (
    <>
      Ton nom et ton résultat pour chaque mot ne sont visibles que par ton ou ta prof. Un prénom suffit.{" "}
      <a href="/privacy">Vie privée</a>
    </>
  ),
  scanCard: "J'ai une carte avec un code",
  isThatYou: (name) => `Il y a déjà ${name} dans cette classe. C'est toi ?`,
  thatIsMe: "Oui, c'est moi",
  notMe: "Non, ce n'est pas moi",
  otherName: "Ajoute la première lettre de ton nom de famille, pour que ton ou ta prof sache qui est qui.",
  stillTaken: "Ce nom est déjà pris. Ajoute une lettre.",
  back: "Retour",

  hello: (name) => `Bonjour, ${name} !`,
  notYou: "Changer d'élève",
  myLists: "Mes listes",
  stages: { late: "En retard", open: "À faire", done: "Terminées" },
  noLists: "Ton ou ta prof ne t'a pas encore donné de mots.",
  allDone: "Tu as fini toutes tes listes !",
  words: (done, words) =>
    done > 0 ? `${count(done, "mot fait", "mots faits")} sur ${figure(words)}` : count(words, "mot", "mots"),
  dueToday: "Pour aujourd'hui",
  due: (date) => `Pour ${dateName(date, { weekday: "long", month: "short", day: "numeric" })}`,
  wasDue: (date) => `C'était pour le ${dateName(date)}`,
  practise: (words) => `Revoir ${count(words, "mot", "mots")}`,
  practice: "Mots à revoir",

  alreadyDone: "Déjà fait",
  mended: "Ton ou ta prof a corrigé ce mot. Tu as tous ses points.",
  delivery: {
    sent: "Ton ou ta prof a tes résultats.",
    waiting: "Tes résultats seront envoyés à ton ou ta prof dès que le serveur pourra les recevoir.",
    full: "La classe est complète : tes résultats n'ont pas été envoyés. Préviens ton ou ta prof.",
    ended: "Tu n'es plus dans cette classe : ton ou ta prof n'a pas ces résultats.",
    gone: "Ton ou ta prof a retiré cette liste.",
    asked:
      "Ce nom existe déjà dans ta classe. Retourne à la classe et touche ton nom pour envoyer tes résultats.",
    shutOut: "Cet appareil ne peut plus envoyer tes résultats. Demande ton code à ton ou ta prof.",
  },
  news: {
    renamed: (title, pupil, name) =>
      `Dans « ${title} », ${pupil} joue maintenant sous le nom de ${name}. Les résultats sont conservés.`,
    codeReplaced: (title, pupil) =>
      `${pupil} ne peut plus jouer dans « ${title} » sur cet appareil. Son ou sa prof a le bon code.`,
    keyReplaced: (title) =>
      `Cet appareil ne peut plus ouvrir « ${title} » : il a été dissocié, ou la clé a été remplacée.`,
  },
};
