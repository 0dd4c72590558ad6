import type { Text } from "../translation.ts";

export const help: Text["help"] = {
  pages: {
    "in-and-out": {
      rules:
        "Finde das Wort, bevor deine fünf Versuche aufgebraucht sind. Solange du *DRIN* bist, wählst du Buchstaben, die darin vorkommen. Nach einer Niete bist du *RAUS*, bis du einen wählst, der nicht vorkommt. Geh dann mit einer bekannten Niete auf Nummer sicher oder mit einem neuen Buchstaben auf *Risiko*: Fehlt er im Wort, hast du ihn gratis ausgeschlossen.",
      example: "Beispiel: Das Wort ist HUT",
      steps: [
        { letters: "H__", note: "Du bist DRIN und wählst *H*. Es erscheint." },
        { letters: "H__", note: "*E* ist eine Niete. Das kostet einen Versuch, und du bist RAUS." },
        {
          letters: "H__",
          note: "Du riskierst *U*. Erwischt: Es ist im Wort. Das kostet einen Versuch, und du bleibst RAUS.",
        },
        {
          letters: "H__",
          note: "*E* wäre der sichere Weg zurück. Du riskierst lieber *A*, und es lohnt sich: Kein A, es kostet nichts, und du bist DRIN.",
        },
        { letters: "HUT", note: "Jetzt ist *U* sicher, und mit *T* gewinnst du." },
      ],
      moreTitle: "Was die Tasten zeigen",
      more: "Ein Häkchen heißt, dass der Buchstabe im Wort ist, ein Kreuz, dass er fehlt. Eine gestrichelte Taste wurde in diesem Modus schon gespielt und kostet beim zweiten Mal einen Versuch. Was sicher einen kostet, zeigt *−1*, und was sicher nichts kostet, zeigt *±0*.",
    },
    jumble: {
      rules:
        "Bring die Buchstaben in die richtige Reihenfolge. Tippe auf einen Stein in der Ablage, um ihn ins markierte Feld zu legen, oder auf ein Feld, um es zu markieren. Du kannst die Steine auch ziehen oder das Wort schreiben. Ein falscher Stein springt zurück. Verlieren kannst du nicht, aber je weniger Fehler, desto besser.",
      example: "Beispiel: Du hast U\u00a0M\u00a0R\u00a0A\u00a0T",
      steps: [
        { letters: "__??_", note: "In jedes *?* gehört ein Vokal: A, E, I, O, U oder ein Umlaut." },
        { letters: "__??M", note: "*M* springt vom ersten Feld zurück, passt aber ins letzte." },
        { letters: "TRAUM", note: "Gelöst, mit einem Fehler." },
      ],
      more: "Schreib auf deiner Tastatur, oder tippe auf „Raten“. Die Buchstaben kosten nichts, bis sie ein Wort ergeben. Ein falsches Wort ist ein Fehler. Was schon liegt, darfst du auslassen, und für Ä geht auch A oder AE. Mischen kostet nichts. Die Pfeile nach links und rechts verschieben die Markierung.",
    },
    riddle: {
      rules:
        "Ordne jedes Wort wie bei Wortsalat. Die eingekreisten Buchstaben wandern zur Lösung, einem englischen Wortspiel. Die Reihenfolge der Wörter ist egal. Erkennst du die Lösung, bevor alle Buchstaben da sind, tippe auf „Ich hab’s!“ und gib sie ein.",
      example: "Beispiel: Die Frage lautet „In this kitchen, an undercooked steak is…“",
      steps: [
        { letters: "CRANE", circled: [1, 2], note: "Dieses Wort liefert *R* und *A*." },
        { letters: "TIGER", circled: [3, 4], note: "Dieses liefert *E* und *R*." },
        { letters: "RARE", note: "Ordne sie, und du gewinnst: „rare“ heißt „selten“ und „kurz gebraten“." },
      ],
      more: "Tippe auf eine Zeile, um ihre Steine zu sehen. Auf der Tastatur wechseln die Pfeile nach oben und unten die Zeile, und du kannst jedes Wort auch schreiben.",
    },
    climb: {
      rules:
        "Besteige einen Berg aus 16 Wörtern, abwechselnd Drin & Raus und Wortsalat, mit *fünf Leben*. Jeder Fehler kostet ein Leben, und jedes gelöste Wort bringt eins zurück. Bist du RAUS, sind drei Buchstaben *golden*: Wähle einen, der nicht im Wort ist, und du bekommst das verlorene Leben zurück.",
      example: "Beispiel: Das Wort ist STEIN",
      steps: [
        { letters: "ST___", note: "*A* ist nicht im Wort. Das kostet ein Leben, und du bist RAUS." },
        {
          letters: "ST___",
          note: "E, N und R sind golden. Du wählst *R*. Es fehlt, also hast du dein Leben zurück und bist DRIN. E oder N hätte noch eins gekostet.",
        },
        {
          letters: "STEIN",
          note: "Gelöst. Du bekommst ein Leben, bis höchstens fünf, und steigst eine Stufe höher.",
        },
      ],
      more: "Du kannst nach jedem Zug aufhören und später weitermachen. Es zählt die Höhe, dann die übrigen Leben. Eine Serie zählt die Tage, an denen du den Aufstieg des Tages mit mindestens einem gelösten Wort beendest.",
      aboutHints:
        "*Hinweis* verrät, was ein Wort bedeutet. Das kostet kein Leben, aber ein Aufstieg hat nur drei. *Zeigen* füllt das erste leere Feld, höchstens zweimal pro Wort, und kostet ein Leben.",
    },
    spell: {
      rules:
        "Hör dir das Wort an oder sieh es dir an, und schreib es dann in *drei Versuchen* richtig. Sobald du tippst, wird es verdeckt. Akzente, Apostrophe und Bindestriche zählen, Großschreibung und andere Satzzeichen nicht.",
      example: "Beispiel: Das Wort ist KAFFEE",
      steps: [
        { letters: "KAF_EE", note: "Du schreibst *kafee*. Ein Kästchen zeigt, wo etwas fehlt." },
        { letters: "KAFFEH", note: "Du schreibst *kaffeh*. Das falsche *h* wird unterstrichen." },
        { letters: "KAFFEE", note: "Richtig, mit zwei Fehlern." },
      ],
      more: "Noch einmal hören oder ansehen kostet nichts, aber beim Ansehen wird deine Eingabe gelöscht. Die Taste *àé* zeigt weitere Buchstaben.",
    },
  },
  hints: "Tipps",
  aboutHints:
    "*Hinweis* verrät einmal, was ein Wort bedeutet. *Zeigen* füllt sein erstes leeres Feld, höchstens zweimal. Beides kostet keinen Versuch, zählt aber im Ergebnis.",
  race: "Im Rennen",
  aboutRaces:
    "Alle haben dasselbe Wort, und es gibt keine Tipps. Löst du es rechtzeitig, bekommst du 6 Punkte, pro Fehler einen weniger, aber mindestens 1. Wer die wenigsten Fehler macht, gewinnt die Runde und einen Extrapunkt. Bei Gleichstand entscheidet die Zeit.",
  credit: "Hinweise und Rätsel hat ein Sprachmodell geschrieben.",
  licences: "Lizenzen",
};
