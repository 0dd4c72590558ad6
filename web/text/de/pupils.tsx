import { count, dateName, figure } from "../format.ts";
import type { Text } from "../translation.ts";

export const pupils: Text["pupils"] = {
  whoIsPlaying: "Wer spielt?",
  someoneElse: "Jemand anderes",
  start: "Start",
  nameTaken:
    "Der Name steht schon oben. Tippe darauf, um weiterzumachen. Bist du das nicht, häng einen Buchstaben an.",
  full: (max) =>
    `Diese Klasse ist mit ${count(max, "Person", "Personen")} voll. Sag deiner Lehrkraft Bescheid.`,
  whoSees: () => (
    <>
      Nur deine Lehrkraft sieht deinen Namen und wie jedes Wort lief. Der Vorname genügt.{" "}
      <a href="/privacy">Datenschutz</a>
    </>
  ),
  scanCard: "Ich habe eine Karte mit Code",
  isThatYou: (name) => `In dieser Klasse gibt es schon ${name}. Bist du das?`,
  thatIsMe: "Ja, das bin ich",
  notMe: "Nein, ich bin jemand anderes",
  otherName: "Schreib den ersten Buchstaben deines Nachnamens dazu. Dann weiß deine Lehrkraft, wer wer ist.",
  stillTaken: "Diesen Namen gibt es schon. Häng einen Buchstaben an.",
  back: "Zurück",

  hello: (name) => `Hallo, ${name}!`,
  notYou: "Jemand anderes spielt",
  myLists: "Meine Listen",
  stages: { late: "Überfällig", open: "Zu erledigen", done: "Fertig" },
  noLists: "Deine Lehrkraft hat dir noch keine Wörter gegeben.",
  allDone: "Du hast alle Listen geschafft!",
  words: (done, words) =>
    done > 0
      ? `${figure(done)} von ${count(words, "Wort", "Wörtern")} fertig`
      : count(words, "Wort", "Wörter"),
  dueToday: "Bis heute",
  due: (date) => `Bis ${dateName(date, { weekday: "long", month: "short", day: "numeric" })}`,
  wasDue: (date) => `War am ${dateName(date)} fällig`,
  practise: (words) => `${count(words, "Wort", "Wörter")} üben`,
  practice: "Wörter zum Üben",

  alreadyDone: "Schon erledigt",
  mended: "Deine Lehrkraft hat das Wort verbessert. Du bekommst alle Punkte dafür.",
  delivery: {
    sent: "Deine Lehrkraft hat deine Ergebnisse.",
    waiting: "Deine Lehrkraft bekommt deine Ergebnisse, sobald der Server sie annehmen kann.",
    full: "Die Klasse ist voll, daher wurden deine Ergebnisse nicht gesendet. Sag deiner Lehrkraft Bescheid.",
    ended: "Du bist nicht mehr in dieser Klasse, daher hat deine Lehrkraft diese Ergebnisse nicht.",
    gone: "Deine Lehrkraft hat diese Liste entfernt.",
    asked:
      "Diesen Namen gibt es in deiner Klasse schon. Geh zur Klasse zurück und tippe auf deinen Namen, um deine Ergebnisse zu senden.",
    shutOut: "Dieses Gerät kann deine Ergebnisse nicht mehr senden. Frag deine Lehrkraft nach deinem Code.",
  },
  news: {
    renamed: (title, pupil, name) =>
      `In „${title}“ spielt ${pupil} jetzt als ${name}. Die Ergebnisse bleiben.`,
    codeReplaced: (title, pupil) =>
      `${pupil} kann auf diesem Gerät nicht mehr in „${title}“ spielen. Die Lehrkraft hat den gültigen Code.`,
    keyReplaced: (title) =>
      `Dieses Gerät kann „${title}“ nicht mehr öffnen: Es wurde entkoppelt, oder der Schlüssel wurde ersetzt.`,
  },
};
