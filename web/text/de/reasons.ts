import { type Catalogue, describeWith, type JsonType, type TextField } from "../../../shared/api/reasons.ts";
import { LANGUAGES } from "../../../shared/words/alphabets.ts";
import { count, figure, languageName } from "../format.ts";
import type { Text } from "../translation.ts";

const TYPES: Record<JsonType, string> = {
  integer: "eine ganze Zahl",
  boolean: "true oder false",
  string: "Text",
  list: "eine Liste",
  object: "ein Objekt",
};

const FIELDS: Record<TextField, string> = {
  clue: "Der Hinweis",
  question: "Die Frage",
  answer: "Die Lösung",
  title: "Der Titel",
  written: "Die Schreibweise",
};

const languages = (): string => LANGUAGES.map((language) => languageName(language)).join(", ");

const SENTENCES: Catalogue = {
  missing: ({ path }) => `${path} fehlt`,
  "wrong-type": ({ path, wanted }) => `${path} muss ${TYPES[wanted]} sein`,
  "not-one-of": ({ path, choices, neededBy }) =>
    `${path} muss ${neededBy ? `zusammen mit ${neededBy} ` : ""}einer dieser Werte sein: ${choices.join(", ")}`,
  "list-too-long": ({ path, max }) => `${path} darf höchstens ${count(max, "Eintrag", "Einträge")} haben`,
  "unknown-field": ({ path, field }) => `${path} hat das unbekannte Feld „${field}“`,

  "not-in-alphabet": ({ character, language }) =>
    `„${character}“ ist auf ${languageName(language)} kein Buchstabe`,
  "not-in-any-alphabet": ({ character }) =>
    `„${character}“ ist in keiner dieser Sprachen ein Buchstabe: ${languages()}`,
  "mixed-alphabets": ({ text }) => `„${text}“ passt zum Alphabet keiner dieser Sprachen: ${languages()}`,
  "ambiguous-language": ({ text, readings }) =>
    `„${text}“ könnte ${readings.map(({ word, language }) => `„${word}“ (${languageName(language)})`).join(" oder ")} sein: Gib die Sprache an`,
  "word-length": ({ max, length }) => `Das Wort muss 1 bis ${max} Buchstaben haben, hat aber ${length}`,
  "stray-separator": ({ character }) => `„${character}“ darf nur einzeln zwischen zwei Buchstaben stehen`,
  "control-character": ({ field, character }) => `${FIELDS[field]} enthält das Steuerzeichen „${character}“`,
  "text-too-long": ({ field, max, length }) =>
    `${FIELDS[field]} darf ${max} Zeichen haben, hat aber ${length}`,
  "scramble-letters": ({ scramble }) =>
    `Die Mischung „${scramble}“ muss genau die Buchstaben des Wortes haben`,
  "scramble-is-word": () => "Die Mischung muss sich vom Wort unterscheiden",
  "question-empty": () => "Die Frage ist leer",
  "row-count": ({ min, max, count: rows }) => `Ein Rätsel hat ${min} bis ${max} Zeilen, nicht ${rows}`,
  "step-count": ({ max, count: steps }) => `Ein Aufstieg hat 1 bis ${max} Stufen, nicht ${steps}`,
  "answer-length": ({ max, length }) => `Die Lösung muss 1 bis ${max} Buchstaben haben, hat aber ${length}`,
  "circled-slots": ({ last }) => `circled muss Felder von 0 bis ${last} nennen, jedes nur einmal`,
  "circled-letters": () => "Die eingekreisten Buchstaben müssen genau die der Lösung sein",
  "letters-uncovered": ({ letters }) =>
    `Für diese Buchstaben der Lösung wurden zu wenige Wörter gefunden: ${letters.join(", ")}. Formuliere die Lösung um oder gib ein Wort an, das sie enthält`,
  "answer-has-digits": () => "Schreib die Zahlen in der Lösung als Wörter",
  "row-repeated": ({ word }) => `„${word}“ kommt im Rätsel schon vor`,
  "row-gives-answer": ({ word }) => `„${word}“ würde die Lösung verraten`,
  "row-not-needed": ({ word }) => `„${word}“ hat keinen Buchstaben, den die Lösung noch braucht`,

  "game-over": ({ status }) => `Das Spiel ist vorbei: Es wurde ${status === "won" ? "gewonnen" : "verloren"}`,
  "move-limit": ({ max }) => `Nach ${figure(max)} Zügen kannst du nur noch aufgeben`,
  "not-one-letter": ({ text }) => `„${text}“ ist kein einzelner Buchstabe`,
  "tray-empty": () => "Die Ablage ist leer",
  "no-such-letter": ({ from, last }) =>
    `Buchstabe ${from} gibt es nicht: Die Ablage reicht von 0 bis ${last}`,
  "no-such-slot": ({ to, last }) => `Feld ${to} gibt es nicht: Die Felder reichen von 0 bis ${last}`,
  "slot-filled": ({ to }) => `Feld ${to} ist schon voll`,
  "guess-length": ({ wanted, length }) =>
    `Das geratene Wort muss ${wanted} Buchstaben haben, hat aber ${length}`,
  "guess-contradicts": ({ slot, letter }) =>
    `Das geratene Wort muss in Feld ${slot} „${letter}“ haben, das dort schon liegt`,
  "no-such-row": ({ row, last }) => `Zeile ${row} gibt es nicht: Die Zeilen reichen von 0 bis ${last}`,
  "row-solved": ({ row }) => `Zeile ${row} ist schon gelöst`,
  "answer-tray-empty": () =>
    "Die Ablage ist leer: Die Lösung bekommt jeden eingekreisten Buchstaben, sobald er liegt",

  "move-of-other-game": ({ game }) =>
    game === "jumble"
      ? "Auf dieser Stufe setzt du Steine oder rätst das Wort"
      : "Auf dieser Stufe spielst du einen Buchstaben",
  "clue-used": () => "Den Hinweis zu diesem Wort hattest du schon",
  "reveals-used": () => "Bei diesem Wort wurden schon zwei Buchstaben gezeigt",
  "word-solved": () => "Dieses Wort ist schon gelöst",
  "last-place": () => "Der letzte Buchstabe wird nicht gezeigt",
  "last-life": () => "Zeigen kostet ein Leben, und dies ist dein letztes",
  "no-clues-left": () => "Dieser Aufstieg hat keine Hinweise mehr",
  "answer-has-no-hints": () => "Für die Lösung gibt es keine Tipps",
  "no-such-hint-row": ({ last }) => `Tipps gibt es für die Zeilen 0 bis ${last}`,

  "not-a-date": ({ text }) => `„${text}“ ist kein Datum der Form 2026-03-09`,
  "no-such-day": ({ date }) => `„${date}“ ist kein Datum: Diesen Tag gibt es im Kalender nicht`,
  "before-first-daily": ({ date, first }) => `${date} liegt vor dem ersten Tagesrätsel vom ${first}`,
  "date-not-begun": ({ date }) => `Der Tag ${date} hat noch nirgends begonnen`,
  "not-that-daily": ({ date }) => `Die Aufgabe ist nicht das Tagesrätsel vom ${date}`,
  "daily-has-no-level": () => "Ein Tagesrätsel hat keine Stufe: Sende date oder level, nicht beides",
  "language-not-dealt": ({ language }) =>
    `Das Spiel „Rätsel“ gibt es nur auf Englisch, nicht auf ${languageName(language)}`,

  "game-not-found": () => "Kein Spiel hat diese ID. Vielleicht ist es abgelaufen oder wurde gelöscht",
  "id-taken": () => "Diese ID gehört zu einem versiegelten Spiel oder zu einer anderen Aufgabe",
  "base-past-end": ({ base, count: moves }) =>
    `base ist ${base}, aber das Spiel hat ${count(moves, "Zug", "Züge")}`,
  "move-differs": ({ index, position }) =>
    `moves[${index}] weicht vom gespeicherten Zug an Position ${position} ab`,
  "daily-quota": () => "Das Tageskontingent des Servers ist bis 00:00 UTC aufgebraucht",
  "too-many-games": ({ max }) =>
    `Eine Adresse darf pro Minute ${max} Anfragen dieser Art stellen. Versuch es in einer Minute noch einmal`,

  "name-character": ({ character }) => `Ein Name darf „${character}“ nicht enthalten`,
  "name-invisible": () => "Ein Name braucht ein sichtbares Zeichen",
  "name-too-long": ({ max }) => `Ein Name darf höchstens ${max} Zeichen haben`,
  "token-missing": () => "Sende das Token eines Platzes als Authorization: Bearer",
  "token-unknown": () => "Kein Platz hier hat dieses Token",
  "no-such-seat": ({ seat }) => `Platz ${seat} gibt es nicht`,

  "race-not-found": () => "Kein Rennen hat diese ID. Vielleicht ist es abgelaufen",
  "race-started": () => "Das Rennen läuft schon",
  "race-closed": () => "Die Spielleitung lässt gerade niemanden mehr ins Rennen",
  "race-full": ({ max }) => `Das Rennen ist mit ${max} Personen voll`,
  "not-your-seat": () =>
    "Nur die Spielleitung darf fremde Plätze freigeben, ohne forget, in einer Party oder vor dem Start",
  "not-host": ({ host }) => `Das darf nur die Spielleitung, Platz ${host}`,
  "too-few-players": ({ min }) => `Ein Rennen braucht mindestens ${min} Personen`,
  "race-not-started": () => "Das Rennen hat noch nicht begonnen",
  "race-counting-down": ({ startsAt }) => `Das Spiel beginnt um ${startsAt}`,
  "race-has-no-hints": () => "Im Rennen gibt es keine Tipps",
  "race-not-over": () => "Das Rennen ist noch nicht vorbei",
  "not-maker": () => "Nur wer das Rennen erstellt hat, darf es löschen",
  "host-only": () => "Das darf nur die Spielleitung",
  "host-has-no-seat": () => "Dieses Token gehört einer Spielleitung ohne Platz",
  "not-in-round": () => "Dieser Platz kam zu spät für diese Runde und spielt ab der nächsten",
  "players-still-here": () => "Solange noch jemand spielt, darf nur die Spielleitung die Runde beenden",
  "not-a-party": () =>
    "Einstellungen hat nur ein Rennen, das mit seats, rounds, seconds oder list erstellt wurde",
  "seats-taken": ({ count: seats }) => `${count(seats, "Platz ist", "Plätze sind")} schon besetzt`,
  "too-few-words": ({ rounds, words }) =>
    `${rounds} Runden brauchen ebenso viele Wörter, die Liste hat aber ${words}`,

  "message-too-long": ({ max }) => `Eine Nachricht darf höchstens ${max} Zeichen haben`,
  "message-unknown": () => 'Eine Nachricht muss der Text ping oder {"token":"…"} sein',
  "token-repeated": () => "Ein Socket darf sein Token nur einmal senden",
  "seat-sockets-full": ({ max }) => `Ein Platz darf höchstens ${max} Sockets haben`,
  "race-sockets-full": ({ max }) =>
    `Ein Rennen darf höchstens ${max} Sockets haben, und wer mitspielt, hat Vorrang`,

  "player-not-found": () => "Kein Profil hat diese ID",
  "player-deleted": () => "Dieses Profil wurde gelöscht",
  "player-moved": () => "Dieses Profil wurde mit einem anderen zusammengeführt",
  "player-full": ({ megabytes }) => `Ein Profil fasst ${megabytes} MB an Spielen`,
  "other-origin": () => "Nur die Seiten dieser Website dürfen das anfragen",
  "player-changed": () => "Das Profil hat sich seit diesem Cursor geändert: Gleiche zuerst ab",
  "move-direction": () =>
    "into muss vor der ID dieses Profils einsortiert sein, damit nie zwei Profile ineinander umziehen",
  "code-unknown": () => "Diesen Code gibt es nicht. Vielleicht ist er vertippt, verbraucht oder abgelaufen",

  "title-invisible": () => "Ein Titel braucht ein sichtbares Zeichen",
  "title-too-long": ({ max }) => `Ein Titel darf höchstens ${max} Zeichen haben`,
  "group-not-found": () => "Keine Gruppe hat diese ID. Vielleicht wurde sie gelöscht",
  "group-closed": () =>
    "Diese Klasse oder Gruppe ist geschlossen. Nimm deine Karte oder frag deine Lehrkraft. Lehrkräfte holen die Klasse mit dem Klassenschlüssel zurück. Bei einer Gruppe bitte die Leitung um eine Einladung",
  "token-taken": () => "Die Gruppe hat oder hatte dieses Token. Wähle ein anderes",
  "group-full": ({ max }) => `Die Gruppe ist voll: Sie hat ${max} Mitglieder`,
  "not-owner": () => "Das darf nur die Leitung der Gruppe",
  "not-seated": () => "Die Leitung hat keinen Platz: Tritt der Gruppe zuerst mit diesem Token bei",
  "result-unfinished": () => "Die Züge beenden das Spiel nicht",
  "result-too-late": ({ date, days }) =>
    `Das Tagesrätsel vom ${date} ist älter als ${count(days, "Tag", "Tage")}`,

  "not-a-class": () => "Diese Gruppe spielt die Tagesrätsel und ist keine Klasse",
  "no-such-list": () =>
    "Diese Liste gibt es in der Klasse nicht. Vielleicht wurde sie gelöscht oder ist noch nicht offen",
  "class-full": ({ max }) => `Die Klasse ist voll: Sie hat ${max} Listen. Lösche zuerst eine`,
  "due-before-opens": () => "Die Liste kann nicht fällig sein, bevor sie beginnt",
  "mend-not-in-list": ({ word }) => `Eine Korrektur führt zu „${word}“, das nicht in der Liste steht`,
  "name-taken": () => "Diesen Namen gibt es in der Klasse schon",
  "card-needed": () =>
    "Zu diesem Namen gehört eine Karte. Scanne sie, tippe ihren Code ein oder frag deine Lehrkraft nach dem Code",
  "seat-full": ({ max }) =>
    `Dieser Name wird schon auf ${max} weiteren Geräten benutzt. Bitte die Lehrkraft um einen neuen persönlichen Code`,
  "not-a-pupil": () => "Dieser Platz gehört der Lehrkraft",

  "entry-count": ({ max, count: words }) => `Eine Liste muss 1 bis ${max} Wörter haben, hat aber ${words}`,
  "word-repeated": ({ word }) => `„${word}“ steht schon in der Liste`,
  "not-in-list": () => "Die Aufgabe gehört nicht zur Liste dieser Gruppe",
  "bad-saved-list": () => "Ihre id ist keine ID, oder made ist keine Zeitangabe",

  "no-words": () => "Darin stehen keine Wörter",
  "too-much-text": ({ max }) => `Der Text ist zu lang: Erlaubt sind ${figure(max)} Zeichen`,
  "too-many-lines": ({ max }) =>
    `Das ist viel zu lang für eine Liste, die ${max} Wörter haben darf. Teile es auf`,
  "line-too-long": ({ line, max }) =>
    `Zeile ${line} hat mehr als ${figure(max)} Zeichen. Schreib jedes Wort in eine eigene Zeile`,
  "file-workbook": () =>
    "Diese Arbeitsmappe ist nicht lesbar: Füge die Zellen ein oder speichere sie als .xlsx oder CSV",
  "file-not-text": () =>
    "Das ist kein reiner Text: Füge die Wörter ein oder speichere sie als CSV oder Text in UTF-8",
  "word-missing": () => "Das Wort fehlt",
  "extra-cells": ({ text }) =>
    `Hier steht mehr als Wort und Hinweis: „${text}“. Entferne es oder nenne die Spalten Wort und Hinweis`,
  "too-long-for-jumble": ({ max, length }) =>
    `Für Wortsalat sind ${length} Buchstaben zu viel: Erlaubt sind ${max}. In Drin & Raus und Diktat geht es`,
  "quote-unclosed": () => "Hier beginnt ein Anführungszeichen, das nie geschlossen wird",
  garbled: ({ text }) =>
    `„${text}“ ist vielleicht durch die Kodierung der Datei entstellt. Gib es neu ein, füge die Zellen ein oder speichere als CSV UTF-8`,

  "scramble-missing": () => "In puzzle fehlt scramble",
  "finish-disagrees": () => "game.finished passt nicht zu den Zügen",
  "bad-game-id": () => "game.id oder game.forkOf ist keine ID",
  "bad-game-date": () => "game.date ist kein Datum",
  "stray-game-date": () => "game.date gehört zu einem Tagesrätsel, und nur dorthin",
  "bad-game-time": () => "game.started oder game.finished ist keine Zeitangabe",
  "bad-game-seconds": ({ max }) => `game.seconds muss zwischen 0 und ${max} liegen`,

  "file-too-large": ({ megabytes }) => `Die Datei ist zu groß: Erlaubt sind ${megabytes} MB`,
  "file-empty": () => "Die Datei ist leer",
  "file-unreadable": () => "Die Datei ließ sich nicht lesen",
  "file-not-json": () => "Die Datei ist beschädigt oder unvollständig: Sie ist kein gültiges JSON",
  "file-newer": () => "Die Datei stammt aus einem neueren Pocketword: Aktualisiere zuerst die App",
  "file-incomplete": () => "Die Datei ist beschädigt: Ihr Format oder ihre Liste der Spiele fehlt",
  "not-an-export": () => "Das ist kein Export aus Pocketword",
  "reader-missing": () => "Um eine Datei zu lesen, ist beim ersten Mal Internet nötig",
  "in-exported-game": ({ index, cause }, describe) =>
    `Die Datei ist bei Spiel ${index + 1} beschädigt: ${describe(cause)}`,
  "in-exported-list": ({ index, cause }, describe) =>
    `Die Datei ist bei Liste ${index + 1} beschädigt: ${describe(cause)}`,
  "id-of-another-puzzle": () => "Seine ID gehört zu einer anderen Aufgabe",
  "games-unreadable": () => "Die Spiele auf diesem Gerät ließen sich nicht lesen",
  "import-cut-short": ({ added }) =>
    `Nach ${count(added, "importierten Spiel", "importierten Spielen")} ließen sich die Spiele auf diesem Gerät nicht mehr lesen. Importiere die Datei für den Rest noch einmal`,
  "link-newer": () => "Er stammt aus einem neueren Pocketword. Lade neu, um zu aktualisieren",
  "link-damaged": () =>
    "Ein Teil wurde unterwegs abgeschnitten oder verändert. Lass ihn dir noch einmal schicken",
};

export const reasons: Text["reasons"] = {
  describe: describeWith(SENTENCES),
  refused: "Der Server hat das abgelehnt",
};
