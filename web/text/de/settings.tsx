import { count, figure, list } from "../format.ts";
import type { Text } from "../translation.ts";

export const menu: Text["menu"] = {
  back: "Zurück",
  close: "Schließen",
  sheets: {
    menu: "Pocketword",
    copy: "Teilen",
    embed: "Einbetten",
    settings: "Optionen",
    install: "Installieren",
    review: "Analyse",
    help: "Anleitung",
    licences: "Lizenzen",
    "new-game": "Neues Spiel",
    "give-up": "Aufgeben?",
  },
  progress: "Fortschritt",
  progressDetail: "Heute, deine Serien und Wörter zum Üben",
  lists: "Wortlisten",
  listsDetail: "Zum Üben oder für die Klasse",
  printRiddle: "Rätsel drucken",
  printRiddleDetail: "Wie in der Zeitung",
  race: "Rennen starten",
  raceDetail: "Live, zu zweit oder zu vielen",
  returnToRace: "Zurück zum Rennen",
  make: "Rätsel erstellen",
  makeDetail: "Eigene Frage oder eigenes Wort",
  join: "Gruppe, Rennen, Klasse, Gerät",
  data: "Geräte und Daten",

  nothingHere: "Hier ist nichts",
  notOurs: "Diese Adresse gehört nicht zu Pocketword.",
  noSuchDaily: "Tagesrätsel nicht gefunden",
  unreadable: "Deine Spiele ließen sich nicht lesen",
  nothingChanged: "Nichts wurde geändert. Klappt es wieder nicht, schließ die App und öffne sie neu.",
  playAnyway: "Trotzdem zum Tagesrätsel",
  needsHttps: "Offline spielen geht nur mit HTTPS.",
};

export const settings: Text["settings"] = {
  language: "Sprache",
  wordLanguage: "Sprache der Wörter",
  aboutWords:
    "Jede Sprache hat eigene Tagesrätsel, Serien und Statistiken. Das Spiel „Rätsel“ gibt es nur auf Englisch.",
  notDownloaded: "Diese Sprache wurde nicht geladen. Lade die Seite neu.",
  theme: "Design",
  themes: { system: "System", light: "Hell", dark: "Dunkel" },
  haptics: "Vibration",
  sounds: "Töne",
  switch: { on: "An", off: "Aus" },
  showTips: "Einführung wiederholen",
  tipsWillShow: "Die Einführung erscheint beim Spielen",
};

export const install: Text["install"] = {
  install: "Installieren",
  notNow: "Später",

  addToHome: (shareIcon) => (
    <>
      Tippe im Menü des Browsers auf {shareIcon} <b>Teilen</b> und dann auf <b>Zum Home-Bildschirm</b>.
    </>
  ),
  takeAlong: "Die installierte App ist anfangs leer. Kopple sie, um Spiele und Serie mitzunehmen.",
  showCode: "Code zeigen",
  openAndEnter: () => (
    <>
      Öffne Pocketword vom Home-Bildschirm aus und tippe auf <b>Code eingeben</b>.
    </>
  ),
  playedInSafari: (offer) => <>In Safari gespielt? {offer}</>,
};

const games = (number: number) => count(number, "Spiel", "Spiele");

const share = (done: number, total: number) => `${figure(done)} von ${count(total, "Spiel", "Spielen")}`;

type Contents = Parameters<Text["backup"]["exported"]>[0];

function contents({ games: number, lists, puzzles }: Contents): string {
  const made = [
    ...(lists > 0 ? [count(lists, "Liste", "Listen")] : []),
    ...(puzzles > 0 ? [count(puzzles, "eigenes Rätsel", "eigene Rätsel")] : []),
  ];
  return list(number > 0 || made.length === 0 ? [games(number), ...made] : made);
}

export const backup: Text["backup"] = {
  title: "Export und Import",
  about:
    "Eine Datei mit all deinen Spielen, Rätseln und Wortlisten, ohne Gruppen und Klassen. Ein Import ergänzt, was hier und auf deinen gekoppelten Geräten schon ist.",
  export: "Exportieren",
  import: "Importieren",
  save: "Export speichern",
  exporting: (done) => `Export läuft … ${games(done)}`,
  exported: (held, files) =>
    `${contents(held)}${files > 1 ? ` in ${figure(files)} Dateien` : ""} exportiert.`,
  ready: "Der Export ist fertig.",
  nothingToExport: "Es gibt noch keine Spiele zum Exportieren.",
  notExported: "Deine Spiele ließen sich nicht lesen, daher wurde nichts exportiert. Versuch es noch einmal.",
  steps: {
    reading: () => "Datei wird gelesen …",
    checking: (done, total) => `Prüfung: ${share(done, total)} …`,
    comparing: (done, total) => `Vergleich: ${share(done, total)} …`,
    storing: (done, total) => `Import: ${share(done, total)} …`,
  },
  imported: (added) =>
    added.games + added.lists + added.puzzles > 0
      ? `${contents(added)} importiert.`
      : "Dieses Gerät hat schon alle Spiele und Listen aus der Datei.",
  unchanged: (cause) => `${cause} Nichts wurde geändert.`,
  puzzlesLeftOut: (puzzles) =>
    `Alles andere ist importiert, aber für ${figure(puzzles)} Rätsel aus der Datei ist hier kein Platz. Lösche eigene Rätsel und importiere sie noch einmal.`,
  listsLeftOut: (added, lists) =>
    `${added.games + added.lists + added.puzzles > 0 ? `${contents(added)} importiert. ` : ""}Für ${count(lists, "Liste", "Listen")} aus der Datei ist hier kein Platz. Lösche ein paar Listen und importiere die Datei noch einmal.`,
  listsUnsaved:
    "Der Speicher ist voll oder gesperrt. Die Listen aus der Datei bleiben nur, solange dieser Tab offen ist.",
  unsaved: "Der Speicher ist voll oder gesperrt. Diese Spiele bleiben nur, solange dieser Tab offen ist.",
};

export const privacy: Text["privacy"] = {
  title: "Datenschutz",
  deleted: "Deine Daten wurden von diesem Gerät gelöscht.",
  promise:
    "Es gibt kein Konto, keine Werbung und kein Tracking. Das einzige Cookie dient der Sicherung in Safari und auf iPhones und iPads. Die App verbindet sich nur mit dieser Website.",
  device: "Was dieses Gerät speichert",
  deviceKeeps:
    "Deine Spiele und wann du sie gespielt hast, deine Einstellungen, dein Name, deine Rätsel, deine Wortlisten und dein Fortschritt darin, deine Plätze in Rennen und Gruppen, die zuletzt gesehene Tabelle jeder Gruppe, deine Klassen und die Namen aller Lernenden, die hier gespielt haben. Das alles bleibt, bis du es löschst oder dein Browser es tut.",
  backup: {
    more: "Was die Sicherung enthält",
    about:
      "Dieser Browser löscht die Daten einer Website, wenn du 7 Tage wegbleibst. Ab deinem ersten beendeten Spiel, deiner ersten Liste, Gruppe oder Klasse behält der Server deshalb eine Kopie deines Verlaufs, deiner Listen, Rätsel, Gruppen und Klassen, mit den Namen der Schüler, die hier gespielt haben. Ein Cookie enthält ihre zufällige Kennung und holt alles zurück. Die Kopie wird nach 400 Tagen ohne Besuch gelöscht, oder wenn du die Sicherung ausschaltest und kein gekoppeltes Gerät sie noch nutzt.",
    switch: "Dieses Gerät sichern",
    ending: "Die Sicherung wird gelöscht, sobald der Server antwortet.",
  },
  browserKeeps:
    "Der Verlauf deines Browsers behält die Adressen und Titel der Seiten, die du geöffnet hast. Den kannst nur du löschen.",
  server: "Was der Server speichert",
  serverKeeps: {
    games: {
      topic: "Jedes Spiel.",
      kept: "Ab dem ersten Zug: die Aufgabe samt Wort und Hinweis, falls du sie eingegeben hast, die Züge und ihre Zeiten, unter einer zufälligen ID, die nicht verrät, wem das Spiel gehört. Es wird 21 Tage nach dem letzten Zug gelöscht, ist also keine Sicherung.",
    },
    player: {
      topic: "Wenn du Geräte koppelst.",
      kept: "Sobald du einen Code zeigst oder nutzt: dein ganzer Verlauf, deine Wortlisten und Rätsel, deine Plätze in Gruppen und deine Klassen, mit den Namen der Lernenden, die auf deinen Geräten gespielt haben, zusammen unter einer zufälligen ID, die nur diese Geräte kennen. Das wird gelöscht, wenn dein letztes Gerät merkt, dass es allein ist, oder nach 400 Tagen ohne Besuch.",
    },
    groups: {
      topic: "In einer Gruppe.",
      kept: "Dein Name und 8 Wochen lang, wie jedes Tagesrätsel lief: gewonnen oder verloren, Fehler, Tipps, Zeit und beim Aufstieg Höhe und Leben. Das sehen alle, die den Link oder Code der Gruppe haben. Es wird gelöscht, wenn du austrittst, und eine Gruppe wird nach 400 Tagen ohne Aktivität gelöscht.",
    },
    classes: {
      topic: "In einer Klasse.",
      kept: "Der Name, den eine Person oder ihre Lehrkraft angibt, ihr persönlicher Code und wie jedes Wort jeder Liste beim ersten Mal lief: gewonnen oder verloren, Fehler, Tipps, Zeit und im Diktat die falschen Schreibweisen. Ein Vorname oder Spitzname genügt. Das sehen nur die Lehrkraft und die Person selbst, oder wer den Klassenschlüssel oder ihre Karte hat. Wer ihr Gerät mitbenutzt, kann ihr Spiel öffnen, und wer unter ihrem Namen beitritt, kann für sie spielen und sieht, welche Wörter erledigt sind. Begonnene Listen sehen alle, die den Link oder Code der Klasse haben, solange sie nicht geschlossen ist. Mit einer Liste werden auch ihre Ergebnisse gelöscht. Name und Ergebnisse werden gelöscht, wenn die Lehrkraft die Person entfernt oder die Klasse löscht, wenn sie mit einem neuen Namen beigetreten ist und auf diesem Gerät ihre Daten löscht, oder nach 400 Tagen ohne neuen Beitritt und ohne neues Ergebnis. Eine Kopie, die die Lehrkraft gedruckt, kopiert oder heruntergeladen hat, bleibt bei ihr.",
    },
    races: {
      topic: "In einem Rennen.",
      kept: "Dein Name, deine Züge und die Liste, falls die Spielleitung eine gewählt hat, für 30 Tage. Wer den Link oder Code hat, sieht den Namen und dein Ergebnis.",
    },
  },
  address:
    "Anfragen von deiner IP-Adresse werden eine Minute lang gezählt, um neue Spiele und das Raten von Codes zu begrenzen. Die Adresse wird nicht mit Spielen oder Codes gespeichert. Wer diese Website betreibt, verarbeitet ihren Datenverkehr. Läuft sie bei Cloudflare, kann der Betreiber gelöschte Daten noch 30 Tage lang wiederherstellen.",
  expiry:
    "Abgelaufene Daten sind nicht mehr lesbar und werden binnen eines Tages gelöscht. Ist das Tageskontingent des Servers dann aufgebraucht, versucht er es am nächsten Tag wieder. Kann er nicht einmal das vormerken, bleiben sie unlesbar gespeichert, bis sie das nächste Mal abgefragt werden.",
  erased:
    "Das löscht deine Spiele, Rätsel und Listen, hier und auf dem Server, sowie deinen Namen und deine Ergebnisse in deinen Rennen und Gruppen. Wer hier mit einem neuen Namen beigetreten ist, verlässt die Klasse und verliert dort alle Ergebnisse. Wer mit einem persönlichen Code oder mit „Ja, das bin ich“ kam, bleibt in der Klasse. Die Klassen, die du unterrichtest, werden mit allen Ergebnissen gelöscht. Gekoppelte Geräte werden entkoppelt und behalten ihre Kopien. Versiegelte Spiele, die andere erstellt haben, bleiben bei ihnen.",
  states: {
    asking:
      "Verlauf, Serien, Rätsel und Listen sind dann für immer weg, außer du hast sie exportiert. Klassen lassen sich auch mit einem Export nicht wiederherstellen. Alles löschen?",
    working: "Wird gelöscht …",
    unreached:
      "Auf diesem Gerät ist noch alles da. Versuch es noch einmal oder warte, bis der Server es von selbst löscht.",
    refused:
      "Der Server hat das Löschen teilweise abgelehnt, daher ist auf diesem Gerät noch alles da. Versuch es noch einmal oder warte, bis der Server es von selbst löscht.",
    stopped:
      "Du hast abgebrochen, daher ist auf diesem Gerät noch alles da. Versuch es noch einmal oder warte, bis der Server den Rest von selbst löscht.",
    unreadable: "Deine Spiele ließen sich nicht lesen, daher wurde nichts gelöscht. Versuch es noch einmal.",
    kept: "Der Browser hat die Daten auf diesem Gerät nicht gelöscht. Versuch es noch einmal oder lösche die Daten dieser Website in seinen Einstellungen.",
  },
  progress: (done, total) => `Löschen auf dem Server: ${figure(done)} von ${figure(total)} …`,
  choices: {
    ask: "Meine Daten löschen",
    keep: "Behalten",
    erase: "Alles löschen",
    stop: "Stopp",
    retry: "Noch einmal",
    deviceOnly: "Nur auf diesem Gerät löschen",
  },
};

export const licences: Text["licences"] = {
  about:
    "Pocketword nutzt die folgenden Wortlisten und Programme. Öffne einen Eintrag, um seine Bedingungen zu lesen.",
  notDownloaded: "Die Lizenzen ließen sich nicht laden.",
};
