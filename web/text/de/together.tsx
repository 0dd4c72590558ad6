import type { RacePlayer, RaceSnapshot } from "../../../shared/people/race.ts";
import { count, dateName, duration, figure, LOCALE, languageName } from "../format.ts";
import type { Text } from "../translation.ts";

const points = (number: number): string => count(number, "Punkt", "Punkte");

export const together: Text["together"] = {
  yourName: "Dein Name",
  nameMissing: "Gib zuerst deinen Namen ein.",
  cannotStore:
    "Dieses Gerät kann gerade nichts speichern, deshalb ist nichts passiert. Schaffe Platz oder erlaube dieser Seite, Daten zu speichern.",
  outages: {
    offline: "Du bist offline.",
    unreached: "Der Server hat nicht geantwortet.",
    failing: "Der Server hat eine Störung.",
    quota: "Das Tageskontingent des Servers ist bis Mitternacht UTC aufgebraucht.",
    limited: "Aus diesem Netzwerk kamen zu viele Anfragen.",
  },
  tryAgain: {
    offline: "Versuch es noch einmal, wenn du online bist.",
    unreached: "Versuch es gleich noch einmal.",
    failing: "Versuch es später noch einmal.",
    quota: "Versuch es danach noch einmal.",
    limited: "Versuch es in einer Minute noch einmal.",
  },
  qrCode: "QR-Code des Links",
  shareLink: "Link teilen",
  cancel: "Abbrechen",
  oneMoment: "Einen Moment.",
  enterCode: "Code eingeben",
};

export const devices: Text["devices"] = {
  title: "Deine Geräte",
  about:
    "Kopple Handy, Tablet und Laptop einmal, und sie teilen Serien, Verlauf, begonnene Spiele, Gruppen und Listen. Ganz ohne Konto.",
  linkedWith: (others) => `Mit ${count(others, "weiteren Gerät", "weiteren Geräten")} gekoppelt.`,

  states: {
    reached: "Serien, Verlauf, Spiele, Gruppen und Listen sind auf allen gleich.",
    away: "Spiel ruhig weiter: Deine Spiele folgen später.",
    full: "Dein Verlauf ist zu groß für den Server, daher bleiben neue Spiele auf diesem Gerät. Mit einem Export nimmst du sie mit.",
    asking: "Abgleich läuft …",
  },
  progress: (done, total) => `Abgleich: ${figure(done)} von ${count(total, "Spiel", "Spielen")} …`,
  indicator: {
    reached: "Gekoppelt",
    away: "Kein Abgleich",
    full: "Kein Abgleich",
    asking: "Abgleich",
    progress: (share) => `Abgleich ${share.toLocaleString(LOCALE, { style: "percent" })}`,
    notSaved: "Ungesichert",
  },
  unlinked: "Dieses Gerät ist nicht mehr gekoppelt. Es behält seine Spiele.",

  unlink: "Dieses Gerät entkoppeln",
  unlinkQuestion:
    "Dieses Gerät behält seine Spiele und Listen. Deine Gruppen und Klassen bleiben auf deinen anderen Geräten, auch die, die hier begonnen haben. Dieses Gerät kann dort nichts mehr tun.",
  unlinkOthers: "Alle anderen entkoppeln",
  unlinkOthersQuestion:
    "Falls ein Handy verloren geht. Die anderen Geräte behalten eine Kopie deiner bisherigen Spiele, verlieren aber deine Gruppen, Klassen und laufenden Spiele. Die, die du noch hast, kannst du neu koppeln.",
  unlinkPending:
    "Das Entkoppeln ist noch nicht fertig. Es geht von selbst weiter, sobald dieses Gerät den Server erreicht.",
  cannotUnlink: "Der Speicher ist voll oder gesperrt, daher wurde nichts entkoppelt.",
  confirmUnlink: "Entkoppeln",

  offer: "Gerät koppeln",
  scanOrType: "Scanne den QR-Code mit deinem anderen Gerät oder gib dort den Code ein.",
  whereToType: () => (
    <>
      Zum Eingeben öffnest du dort Pocketword und wählst <b>Menü › Code eingeben</b>.
    </>
  ),
  offerTerms: (minutes) =>
    `Der Code gilt ${count(minutes, "Minute", "Minuten")} lang und nur einmal. Wer ihn nutzt, sieht all deine Spiele und Listen, jetzt und künftig, und kann in deinen Gruppen und Klassen für dich handeln. Gib ihn also nur auf einem eigenen Gerät ein.`,
  keepOpen: "Lass diese Seite offen, bis alles fertig ist.",
  makingCode: "Code wird erstellt …",
  expired: "Der Code ist abgelaufen.",
  newCode: "Neuen Code zeigen",
  linkAnother: "Weiteres Gerät koppeln",
  linked: "Gekoppelt",
  play: "Spielen",

  question: "Dieses Gerät koppeln?",
  withCode: (code) => <>Das Gerät, das {code} zeigt, und jedes damit gekoppelte:</>,
  consequences: [
    "sieht alle bisherigen und künftigen Spiele dieses Geräts, samt den Wörtern und Hinweisen, die du eingibst",
    "bekommt deine Listen und kann in deinen Gruppen und Klassen für dich handeln",
    "fügt hier seine eigenen Spiele, Gruppen und Listen hinzu",
  ],
  nothingLost: "Kein Spiel geht verloren. Kopple nur eigene Geräte.",
  othersComeAlong: "Geräte, die schon mit diesem gekoppelt sind, kommen mit.",
  inTheApp: "Um stattdessen die installierte App zu koppeln, gib dort diesen Code ein.",
  link: "Koppeln",
  badCode: "Dieser Link ist beschädigt",
  badCodeLine: "Sein Code ist unvollständig. Lass dein anderes Gerät einen neuen zeigen.",
  ownCode: "Der Code stammt von diesem Gerät, oder die beiden sind schon gekoppelt.",
  codeGone:
    "Der Code ist verbraucht, widerrufen oder abgelaufen. Lass dein anderes Gerät einen neuen zeigen.",
  cannotStore: "Der Speicher ist voll oder gesperrt, daher kann dieses Gerät nicht gekoppelt bleiben.",

  join: "Code eingeben",
  joinAbout:
    "Gib den Code eines Rennens, einer Klasse, einer Gruppe oder deines anderen Geräts ein, oder füge einen Pocketword-Link ein.",
  joinField: "Code oder Link",
  go: "Los",
  whereToFind: () => (
    <>
      Um deine Spiele aus Safari oder von einem anderen Gerät zu holen, öffne dort Pocketword und wähle{" "}
      <b>Menü › Geräte und Daten › Gerät koppeln</b>.
    </>
  ),
  unread: {
    empty: "Gib einen Code ein oder füge einen Link ein.",
    "too-long": "Das ist zu lang für einen Code oder Link.",
    "other-site": "Der Link gehört zu einer anderen Website.",
    "code-length":
      "Ein Code hat 8 Buchstaben und Ziffern, etwa ABCD-EFGH. Auf einer Karte sind es 12, beim Schlüssel der Lehrkraft 20.",
    "code-character": "Prüfe den Code: I, L, O, V, 0, 1, 2, 5, 6 und 8 kommen nie vor.",
  },
};

export const groups: Text["groups"] = {
  start: "Gruppe gründen",
  startDetail: "Eine Tabelle für euch alle",
  about:
    "Alle spielen die Tagesrätsel, wann sie wollen, und eine Tabelle zeigt, wie es bei euch lief. Sie verrät nie ein Wort.",
  title: "Name der Gruppe",
  titleExample: "Die Familie",
  titleMissing: "Gib der Gruppe einen Namen.",
  create: "Gruppe gründen",
  tooMany: (max) => `Du kannst höchstens in ${count(max, "Gruppe", "Gruppen")} sein. Verlass zuerst eine.`,
  aGroup: "Eine Gruppe",
  standing: (rank, isTied, members, week) =>
    `Diese Woche ${isTied ? "geteilter " : ""}Rang ${figure(rank)} von ${figure(members)} · ${points(week)}`,
  noPointsYet: "Diese Woche noch keine Punkte",
  yourGroups: "Deine Gruppen",

  opening: "Gruppe wird geöffnet",
  unreached: "Gruppe nicht erreichbar",
  opensByItself:
    "Dieses Gerät kennt sie noch nicht. Sie öffnet sich von selbst, sobald der Server antwortet.",
  unknown: "Gruppe nicht gefunden",
  unknownLine: "Sie wurde gelöscht, oder der Link ist unvollständig.",
  deleted: "Diese Gruppe wurde gelöscht",
  deletedLine: "Ihre Tabelle ist weg. Deine eigenen Spiele und Serien sind noch da.",
  stale: "So sah die Tabelle zuletzt aus.",

  invited: "Tritt bei, und deine Tagesrätsel erscheinen ab heute von selbst hier.",
  noLongerIn: "Du bist nicht mehr in dieser Gruppe.",
  join: "Beitreten",
  full: (max) => `Diese Gruppe ist voll: Sie hat ${count(max, "Mitglied", "Mitglieder")}.`,

  day: (date, isToday) =>
    isToday ? "Heute" : dateName(date, { weekday: "long", month: "short", day: "numeric" }),
  previousDay: "Voriger Tag",
  nextDay: "Nächster Tag",
  member: "Mitglied",
  games: { "in-and-out": "D & R", jumble: "Salat", riddle: "Rätsel", climb: "Aufstieg", spell: "Diktat" },
  week: "Woche",
  nobody: "Noch ist niemand beigetreten.",
  roles: (isYou, isOwner) => [isYou && "du", isOwner && "Leitung"].filter(Boolean).join(", "),
  twin: (seat) => `#${figure(seat + 1)}`,
  points,
  unplayed: "Nicht gespielt",
  playNext: (game) => `Heute spielen: ${game}`,
  scoring: (top) =>
    `Ein Sieg bringt ${points(top)}, pro Fehler und Tipp einen weniger, aber mindestens 1. Beim Aufstieg stehen die geschafften Wörter, Punkte bringt er nicht. Die Woche beginnt am Montag, und bei Gleichstand entscheidet die Zeit. Ehrlich spielen ist Ehrensache.`,

  otherLanguage: (language) =>
    `Diese Gruppe spielt die täglichen Spiele auf ${languageName(language)}. Spiele in anderen Sprachen bringen hier keine Punkte.`,
  formerMember: "Ein früheres Mitglied",
  pastWeeks: "Frühere Siege",
  weekOf: (monday) => `Woche vom ${dateName(monday)}`,

  invite: "Einladen",
  scanOrType: "Die anderen scannen den QR-Code, öffnen den Link oder geben den Code ein.",

  closed: "Diese Klasse oder Gruppe ist geschlossen",
  closedLine:
    "Nimm deine Karte oder frag deine Lehrkraft. Lehrkräfte holen die Klasse mit dem Klassenschlüssel zurück. Bei einer Gruppe bitte die Leitung um eine Einladung.",
  closedToOwner:
    "Die Gruppe ist geschlossen: Niemand kann beitreten oder hineinsehen. Öffnest du sie, gelten Link und Code wieder für alle, die sie haben, auch für Entfernte.",
  closedToMember: "Die Gruppe ist geschlossen. Nur die Leitung kann einladen.",
  reopen: "Öffnen und einladen",
  lost: "Der Server hat diese Gruppe verloren",
  lostLine:
    "Er wurde aus einer älteren Kopie wiederhergestellt. Dein Platz kommt von selbst zurück, sobald die Leitung die App geöffnet hat und die Gruppe offen ist.",
  rename: "Gruppe umbenennen",
  confirmRename: "Speichern",

  news: {
    removed: (title) => `Du wurdest aus „${title}“ entfernt.`,
    inherited: (title) => `Du leitest jetzt „${title}“.`,
    deleted: (title) => `„${title}“ wurde gelöscht.`,
    expired: (title) => `„${title}“ ist abgelaufen, weil niemand mehr gespielt hat.`,
    replaced: (title) => `Dieses Gerät wurde entkoppelt und ist nicht mehr in „${title}“.`,
  },
  pupilRemoved: (title, pupil) =>
    `${pupil} wurde aus „${title}“ entfernt und kann mit Link oder Code wieder beitreten.`,

  remove: "Entfernen",
  removeQuestion: (name) => <>{name} entfernen? Name und Ergebnisse werden hier gelöscht.</>,
  removingCloses: "Die Gruppe wird geschlossen, bis du wieder einlädst.",
  leave: "Gruppe verlassen",
  leaveQuestion: (isOwner, isLast) =>
    isOwner && isLast
      ? "Du bist das letzte Mitglied, daher wird die Gruppe gelöscht."
      : `Dein Name und deine Ergebnisse werden hier gelöscht.${isOwner ? " Wer zuerst beigetreten ist, übernimmt die Leitung." : ""}`,
  confirmLeave: "Verlassen",
  giveUpSeat: "Diesen Platz aufgeben",
  giveUpSeatQuestion:
    "Du bist von zwei Geräten aus beigetreten. Die Ergebnisse dieses Platzes werden gelöscht, dein anderer bleibt.",
  delete: "Gruppe löschen",
  deleteQuestion:
    "Die Tabelle wird für alle und für immer gelöscht. Alle behalten ihre eigenen Spiele und Serien.",
  confirmDelete: "Löschen",
};

function outcome(
  { status, filled, seconds = 0, cutOff }: RacePlayer,
  { places = 1, endedEarly }: RaceSnapshot,
): string {
  const share = `${figure(filled)} von ${figure(places)}`;
  if (status === "won") return `Gelöst in ${duration(seconds)}`;
  if (cutOff) return endedEarly ? `Gestoppt bei ${share}` : `Zeit abgelaufen, ${share}`;
  return status === "lost" ? `Verloren bei ${share}` : share;
}

export const race: Text["race"] = {
  newRace: "Neues Rennen",
  about: (seats) =>
    `Bis zu ${figure(seats)} Personen bekommen dieselben Wörter. Wer die wenigsten Fehler macht, gewinnt. Danach zählt die Zeit.`,
  thisDevice: "Auf diesem Gerät",
  ownRoles: { play: "Mitspielen", host: "Nur leiten" },
  words: "Wörter",
  dealtWords: "Von Pocketword",
  keptList: (title) => `Behalten: ${title}`,
  yourLists: "Deine Listen",
  readyMade: "Fertige Listen",
  rounds: "Runden",
  timeARound: "Zeit pro Runde",
  create: "Rennen erstellen",
  settings: "Einstellungen des Rennens",
  saveSettings: "Speichern",

  offline: "Allein spielen geht trotzdem.",
  offlineInPlay: "Die Uhr läuft weiter.",
  unreached: "Rennen nicht erreichbar",
  noSuchRace: "Rennen nicht gefunden",
  gone: "Es ist abgelaufen oder wurde gelöscht, oder der Link ist unvollständig.",
  opening: "Rennen wird geöffnet",

  lobby: (game) => `Rennen: ${game}`,
  plan: ({ rounds, seconds, list }, level) =>
    `${count(rounds, "Runde", "Runden")} zu ${duration(seconds)} · ${list ?? level}`,
  change: "Ändern",
  invite: "Die anderen scannen den QR-Code oder öffnen den Link.",
  scanOrEnter: (address) => <>Scannen oder den Code eingeben auf {address}</>,
  scanOrGoTo: (address) => <>Scannen oder auf {address} eingeben:</>,
  forATv: "Fernseher oder Beamer da? Öffne das Rennen dort und wähle „Als Leinwand nutzen“.",
  useAsScreen: "Als Leinwand nutzen",
  fullScreen: "Vollbild",
  exitScreen: "Schließen",
  join: "Mitmachen",
  full: "Dieses Rennen ist voll. Du kannst aber zuschauen.",
  joinsNext: "Du bist dabei und spielst ab der nächsten Runde.",
  closed: "Niemand kommt dazu, bis die Spielleitung es erlaubt.",
  reopen: "Beitritt erlauben",
  fromNextRound: "nächste Runde",
  mayJoinNext: "Für dieses Rennen ist es zu spät. Gibt es noch eins, kannst du hier einsteigen.",
  latecomers: (players) => `${count(players, "Person kommt", "Personen kommen")} in der nächsten Runde dazu`,
  removed: "Die Spielleitung hat dich aus dem Rennen entfernt.",
  players: (players, seats) => `Dabei: ${figure(players)} von ${figure(seats)}`,
  roles: (isYou, isHost, isAway) =>
    [isYou && "du", isHost && "Leitung", isAway && "offline"].filter(Boolean).join(", "),
  remove: (name) => `${name} entfernen`,
  confirmRemove: "Entfernen?",
  removedMeanwhile: "Die Spielleitung hat dich aus deinem letzten Rennen entfernt.",
  waitingFor: (host) => <>Es geht los, sobald {host} startet.</>,
  waitingForHost: "Es geht los, sobald die Spielleitung startet.",
  standingIn:
    "Die Spielleitung ist offline, also darfst du starten. Kommt sie vorher zurück, übernimmt sie wieder.",
  needsTwo: "Zum Rennen gehören zwei. Teile zuerst den Link.",
  leave: "Verlassen",
  start: "Rennen starten",

  getReady: "Achtung …",
  go: "Los!",
  race: "Rennen",
  round: (round, rounds) => `Runde ${figure(round)} von ${figure(rounds)}`,
  briefRound: (round, rounds) => `Runde ${figure(round)}/${figure(rounds)}`,
  timeLeft: (time) => `Noch ${time}`,
  nextRoundIn: (seconds) => `Nächste Runde in ${figure(seconds)}`,
  live: "Live",
  notLive: "Getrennt",
  place: (place, players) => `${figure(place)}. von ${figure(players)}`,
  rivals: "Die anderen",
  away: "offline",
  progress: (player, snapshot) => `${outcome(player, snapshot)} · ${figure(player.mistakes)} Fehler`,
  feat: ({ seconds = 0, mistakes }) => `${figure(mistakes)} Fehler\n${duration(seconds)}`,
  end: "Runde beenden",
  endQuestion: "Wer noch spielt, bekommt dafür keine Punkte.",
  confirmEnd: "Jetzt beenden",
  endWithoutThem: "Der Rest ist offline: Runde beenden",

  finished: { won: "Gelöst", lost: "Nicht gelöst", playing: "Beendet" },
  timeRanOut: "Die Zeit ist um",
  wasEnded: "Die Runde wurde beendet",
  isOn: "Das Rennen läuft",
  nobodySolved: "Niemand hat es gelöst",
  youWon: "Du hast gewonnen",
  youWonRound: (round) => `Runde ${figure(round)} geht an dich`,
  isOver: "Das Rennen ist vorbei",
  waitingForOthers: "Warten auf die anderen",
  ownStanding: (place, players, total) =>
    `Du bist mit ${count(total, "Punkt", "Punkten")} auf Rang ${figure(place)} von ${figure(players)}.`,
  standings: "Zwischenstand",
  finalStandings: "Endstand",
  tieRule: "Bei Gleichstand zählt die Restzeit.",
  podium: "Podest",
  points: (total, earned = 0) =>
    earned > 0 ? `${points(total)}, davon ${figure(earned)} in dieser Runde` : points(total),
  earned: (earned) => `+${figure(earned)}`,
  leaveParty: "Rennen verlassen",
  leaveQuestion: "Dein Platz und deine Punkte sind dann weg.",
  playSolo: "Allein spielen",
  playAgain: "Noch einmal",
  hostMayPlayAgain: "Bleib hier, falls es noch ein Rennen gibt.",
  lastStandings: "Letzter Endstand",
  backToLobby: "Zurück zum Rennen",
  rematch: "Revanche",
  joinRematch: "Zur Revanche",
  watchRematch: "Revanche ansehen",
};
