import type { RacePlayer, RaceSnapshot } from "../../../shared/people/race.ts";
import { count, dateName, duration, figure, LOCALE, languageName } from "../format.ts";
import type { Text } from "../translation.ts";

const points = (number: number): string => count(number, "punto", "puntos");

export const together: Text["together"] = {
  yourName: "Tu nombre",
  nameMissing: "Escribe primero tu nombre.",
  cannotStore:
    "Este dispositivo no puede guardar nada ahora, así que no se hizo nada. Libera espacio o permite que este sitio guarde datos.",
  outages: {
    offline: "No tienes conexión.",
    unreached: "El servidor no respondió.",
    failing: "El servidor tiene un fallo.",
    quota: "El servidor agotó su cuota diaria, que se renueva a medianoche UTC.",
    limited: "Hubo demasiados intentos desde esta red.",
  },
  tryAgain: {
    offline: "Prueba cuando la tengas.",
    unreached: "Prueba en un momento.",
    failing: "Prueba más tarde.",
    quota: "Prueba después de esa hora.",
    limited: "Espera un minuto y prueba otra vez.",
  },
  qrCode: "Código QR del enlace",
  shareLink: "Compartir",
  cancel: "Cancelar",
  oneMoment: "Un momento.",
  enterCode: "Escribir un código",
};

export const devices: Text["devices"] = {
  title: "Tus dispositivos",
  about:
    "Vincula tus dispositivos una sola vez y compartirán rachas, historial, partidas en curso, grupos y listas. No necesitas una cuenta.",
  linkedWith: (others) => `Vinculado con ${count(others, "dispositivo", "dispositivos")} más.`,

  states: {
    reached: "Tus rachas, historial, partidas, grupos y listas son iguales en todos.",
    away: "Sigue jugando: tus partidas se enviarán más tarde.",
    full: "Tu historial ya no cabe en el servidor, así que las partidas nuevas se quedan en este dispositivo. Expórtalas para llevártelas.",
    asking: "Sincronizando…",
  },
  progress: (done, total) => `Sincronizando ${figure(done)} de ${count(total, "partida", "partidas")}…`,
  indicator: {
    reached: "Vinculado",
    away: "Pendiente",
    full: "Sin espacio",
    asking: "Enviando",
    progress: (share) => `Enviando ${share.toLocaleString(LOCALE, { style: "percent" })}`,
    notSaved: "Sin guardar",
  },
  unlinked: "Este dispositivo ya no está vinculado. Conserva sus partidas.",

  unlink: "Desvincular este dispositivo",
  unlinkQuestion:
    "Este dispositivo conserva sus partidas y listas. Tus grupos y clases se quedan en tus otros dispositivos, incluso los que empezaron aquí, y este ya no podrá actuar en ellos.",
  unlinkOthers: "Desvincular todos los demás",
  unlinkOthersQuestion:
    "Por si pierdes un teléfono. Los demás dispositivos conservan una copia de tus partidas hasta ahora, pero pierden tus grupos, tus clases y tus partidas en curso. Puedes volver a vincular los que aún tengas.",
  unlinkPending:
    "La desvinculación aún no ha terminado. Terminará sola cuando este dispositivo conecte con el servidor.",
  cannotUnlink: "El almacenamiento está lleno o bloqueado, así que no se ha desvinculado nada.",
  confirmUnlink: "Desvincular",

  offer: "Vincular un dispositivo",
  scanOrType: "Escanea esto con tu otro dispositivo, o escribe allí el código.",
  whereToType: () => (
    <>
      Para escribirlo, abre allí Pocketword y elige <b>Menú › Escribir un código</b>.
    </>
  ),
  offerTerms: (minutes) =>
    `El código sirve una sola vez y dura ${count(minutes, "minuto", "minutos")}. Quien lo use verá todas tus partidas y listas, ahora y en adelante, y podrá actuar en tu nombre en tus grupos y clases. Úsalo solo en un dispositivo tuyo.`,
  keepOpen: "Deja esto abierto hasta que termine.",
  makingCode: "Creando un código…",
  expired: "Ese código caducó.",
  newCode: "Mostrar otro código",
  linkAnother: "Vincular otro dispositivo",
  linked: "Vinculado",
  play: "Jugar",

  question: "¿Vincular este dispositivo?",
  withCode: (code) => <>El dispositivo que muestra {code} y los que estén vinculados con él:</>,
  consequences: [
    "verán todas las partidas de este dispositivo, pasadas y futuras, con las palabras y pistas que hayas escrito",
    "tendrán tus listas y podrán actuar en tu nombre en tus grupos y clases",
    "sumarán sus partidas, grupos y listas a los de aquí",
  ],
  nothingLost: "No se pierde ninguna partida. Vincula solo dispositivos tuyos.",
  othersComeAlong: "También se incluyen los dispositivos ya vinculados con este.",
  inTheApp: "Si prefieres vincular la app instalada, escribe allí este código.",
  link: "Vincular",
  badCode: "Este enlace está dañado",
  badCodeLine: "Su código está incompleto. Muestra uno nuevo en tu otro dispositivo.",
  ownCode: "Ese código es de este mismo dispositivo, o ya están vinculados.",
  codeGone: "Ese código ya se usó, se anuló o caducó. Muestra uno nuevo en tu otro dispositivo.",
  cannotStore: "El almacenamiento está lleno o bloqueado: este dispositivo no puede seguir vinculado.",

  join: "Escribir un código",
  joinAbout:
    "Escribe el código de una carrera, una clase, un grupo o tu otro dispositivo, o pega cualquier enlace de Pocketword.",
  joinField: "Código o enlace",
  go: "Ir",
  whereToFind: () => (
    <>
      Para traer tus partidas de Safari o de otro dispositivo, abre allí Pocketword y elige{" "}
      <b>Menú › Dispositivos y datos › Vincular un dispositivo</b>.
    </>
  ),
  unread: {
    empty: "Escribe un código o pega un enlace.",
    "too-long": "Es demasiado largo para ser un código o un enlace.",
    "other-site": "Ese enlace es de otro sitio.",
    "code-length":
      "Un código tiene 8 letras y cifras, como ABCD-EFGH. El de una tarjeta tiene 12, y la clave docente, 20.",
    "code-character": "Revisa el código: ninguno lleva I, L, O ni V, ni tampoco 0, 1, 2, 5, 6 ni 8.",
  },
};

export const groups: Text["groups"] = {
  start: "Crear un grupo",
  startDetail: "Tabla diaria para tu gente",
  about:
    "Cada cual juega los retos del día cuando quiere, y una tabla muestra cómo le fue a todo el grupo. Nunca muestra las palabras.",
  title: "Nombre del grupo",
  titleExample: "La familia",
  titleMissing: "Ponle un nombre al grupo.",
  create: "Crear el grupo",
  tooMany: (max) => `Puedes estar en ${count(max, "grupo", "grupos")} como máximo. Primero sal de uno.`,
  aGroup: "Un grupo",
  standing: (rank, isTied, members, week) =>
    `Puesto ${figure(rank)} de ${figure(members)}${isTied ? " (empate)" : ""} esta semana · ${points(week)}`,
  noPointsYet: "Aún sin puntos esta semana",
  yourGroups: "Tus grupos",

  opening: "Abriendo el grupo",
  unreached: "No hay conexión con el grupo",
  opensByItself: "Este dispositivo aún no lo conoce. Se abrirá solo cuando responda el servidor.",
  unknown: "Ese grupo no existe",
  unknownLine: "Se eliminó, o al enlace le falta una parte.",
  deleted: "Este grupo se eliminó",
  deletedLine: "Su tabla ya no existe. Tus partidas y rachas siguen aquí.",
  stale: "Así estaba la tabla la última vez que la viste.",

  invited: "Únete y tus retos diarios aparecerán aquí solos, empezando por los de hoy.",
  noLongerIn: "Ya no estás en este grupo.",
  join: "Unirse al grupo",
  full: (max) => `Este grupo está lleno: tiene ${count(max, "miembro", "miembros")}.`,

  day: (date, isToday) =>
    isToday ? "Hoy" : dateName(date, { weekday: "long", month: "short", day: "numeric" }),
  previousDay: "Día anterior",
  nextDay: "Día siguiente",
  member: "Miembro",
  games: { "in-and-out": "Sí/No", jumble: "Revolt.", riddle: "Acert.", climb: "Escalada", spell: "Dictado" },
  week: "Sem.",
  nobody: "Aún no hay nadie.",
  roles: (isYou, isOwner) => [isYou && "tú", isOwner && "admin"].filter(Boolean).join(", "),
  twin: (seat) => `n.º\u00a0${figure(seat + 1)}`,
  points,
  unplayed: "Sin jugar",
  playNext: (game) => `Reto de hoy: ${game}`,
  scoring: (top) =>
    `Una victoria vale ${points(top)}, menos uno por cada error y cada ayuda, y como mínimo 1. La Escalada muestra las palabras superadas y no da puntos. Las semanas empiezan el lunes y, si hay empate, gana quien tardó menos. Se confía en que nadie hace trampa.`,

  otherLanguage: (language) =>
    `Este grupo juega los retos diarios en ${languageName(language)}. Los de otros idiomas no dan puntos aquí.`,
  formerMember: "Alguien que ya no está",
  pastWeeks: "Ganadores anteriores",
  weekOf: (monday) => `Semana del ${dateName(monday)}`,

  invite: "Invitar a alguien",
  scanOrType: "Basta con escanear esto, abrir el enlace o escribir el código.",

  closed: "Esta clase o este grupo está cerrado",
  closedLine:
    "Usa tu tarjeta o pregunta a tu docente. Si eres docente, tu clave recupera la clase. Si es un grupo, pide una invitación a quien lo administra.",
  closedToOwner:
    "El grupo está cerrado: nadie puede unirse ni verlo. Si lo abres, el enlace y el código vuelven a servir a quien los tenga, incluso a quien hayas quitado.",
  closedToMember: "El grupo está cerrado. Solo quien lo administra puede invitar.",
  reopen: "Abrirlo e invitar",
  lost: "El servidor ha perdido este grupo",
  lostLine:
    "Se restauró desde una copia anterior. Tu plaza volverá sola cuando quien lo administra abra la aplicación y el grupo esté abierto.",
  rename: "Cambiar el nombre",
  confirmRename: "Guardar",

  news: {
    removed: (title) => `Te han quitado de «${title}».`,
    inherited: (title) => `Ahora administras «${title}».`,
    deleted: (title) => `Se ha eliminado «${title}».`,
    expired: (title) => `«${title}» ha caducado por falta de uso.`,
    replaced: (title) => `Este dispositivo se ha desvinculado y ya no está en «${title}».`,
  },
  pupilRemoved: (title, pupil) =>
    `Han quitado a ${pupil} de «${title}». Puede volver a unirse con el enlace o el código.`,

  remove: "Quitar",
  removeQuestion: (name) => <>¿Quitar a {name}? Su nombre y sus resultados se borran de aquí.</>,
  removingCloses: "El grupo se cierra hasta que vuelvas a invitar.",
  leave: "Salir del grupo",
  leaveQuestion: (isOwner, isLast) =>
    isOwner && isLast
      ? "No queda nadie más, así que el grupo se elimina."
      : `Tu nombre y tus resultados se borran de aquí.${isOwner ? " Quien se unió primero pasa a administrar el grupo." : ""}`,
  confirmLeave: "Salir",
  giveUpSeat: "Dejar esta plaza",
  giveUpSeatQuestion:
    "Te uniste desde dos dispositivos. Los resultados de esta plaza se borran y conservas la otra.",
  delete: "Eliminar el grupo",
  deleteQuestion:
    "Su tabla se borra para todo el grupo y para siempre. Cada cual conserva sus partidas y rachas.",
  confirmDelete: "Eliminar",
};

const errors = (mistakes: number): string => count(mistakes, "error", "errores");

function outcome(
  { status, filled, seconds = 0, cutOff }: RacePlayer,
  { places = 1, endedEarly }: RaceSnapshot,
): string {
  const share = `${figure(filled)} de ${figure(places)}`;
  if (status === "won") return `Resuelta en ${duration(seconds)}`;
  if (cutOff) return endedEarly ? `Se quedó en ${share}` : `Sin tiempo con ${share}`;
  return status === "lost" ? `Fuera con ${share}` : share;
}

export const race: Text["race"] = {
  newRace: "Carrera con tu gente",
  about: (seats) =>
    `Hasta ${figure(seats)} personas reciben las mismas palabras. Gana quien comete menos errores y, si hay empate, quien tarda menos.`,
  thisDevice: "En este dispositivo",
  ownRoles: { play: "También juego", host: "Solo organizo" },
  words: "Palabras",
  dealtWords: "Las de Pocketword",
  keptList: (title) => `Mantener: ${title}`,
  yourLists: "Tus listas",
  readyMade: "Listas predefinidas",
  rounds: "Rondas",
  timeARound: "Tiempo por ronda",
  create: "Crear la carrera",
  settings: "Ajustes de la carrera",
  saveSettings: "Guardar",

  offline: "Puedes seguir jugando a solas.",
  offlineInPlay: "El reloj de la carrera no se detiene.",
  unreached: "La carrera no está disponible",
  noSuchRace: "Esa carrera no existe",
  gone: "Caducó, se borró o al enlace le falta una parte.",
  opening: "Abriendo la carrera",

  lobby: (game) => `Carrera de ${game}`,
  plan: ({ rounds, seconds, list }, level) =>
    `${count(rounds, "ronda", "rondas")} de ${duration(seconds)} · ${list ?? level}`,
  change: "Cambiar",
  invite: "Para unirse, basta escanear esto o abrir el enlace.",
  scanOrEnter: (address) => <>Para unirse, basta escanear esto o escribir el código en {address}</>,
  scanOrGoTo: (address) => <>Escanea, o entra en {address} y escribe</>,
  forATv: "¿Tienes un televisor o un proyector? Abre allí esta carrera y elige «Usar como pantalla grande».",
  useAsScreen: "Usar como pantalla grande",
  fullScreen: "Pantalla completa",
  exitScreen: "Salir",
  join: "Unirse a la carrera",
  full: "Esta carrera está llena. Puedes quedarte a mirar.",
  joinsNext: "Ya estás dentro: juegas desde la próxima ronda.",
  closed: "Nadie puede unirse hasta que quien organiza lo permita.",
  reopen: "Dejar entrar",
  fromNextRound: "próxima ronda",
  mayJoinNext: "Ya es tarde para esta. Si juegan otra, podrás unirte desde aquí.",
  latecomers: (players) => `${count(players, "persona se une", "personas se unen")} en la próxima ronda`,
  removed: "Quien organiza te sacó de esta carrera.",
  players: (players, seats) => `Participantes: ${figure(players)} de ${figure(seats)}`,
  roles: (isYou, isHost, isAway) =>
    [isYou && "tú", isHost && "al mando", isAway && "ausente"].filter(Boolean).join(", "),
  remove: (name) => `Quitar a ${name}`,
  confirmRemove: "¿Quitar?",
  removedMeanwhile: "Quien organiza te sacó de tu última carrera.",
  waitingFor: (host) => <>Esperando a que {host} dé la salida.</>,
  waitingForHost: "Esperando a que den la salida.",
  standingIn: "Quien organiza no está, así que puedes dar la salida tú. Si vuelve antes, recupera el mando.",
  needsTwo: "Una carrera necesita dos personas. Primero comparte el enlace.",
  leave: "Salir",
  start: "Empezar la carrera",

  getReady: "Prepárate",
  go: "¡Ya!",
  race: "Carrera",
  round: (round, rounds) => `Ronda ${figure(round)} de ${figure(rounds)}`,
  briefRound: (round, rounds) => `Ronda ${figure(round)}/${figure(rounds)}`,
  timeLeft: (time) => `Quedan ${time}`,
  nextRoundIn: (seconds) => `Próxima ronda en ${figure(seconds)}`,
  live: "En vivo",
  notLive: "Sin señal",
  place: (place, players) => `Puesto ${figure(place)}/${figure(players)}`,
  rivals: "Rivales",
  away: "ausente",
  progress: (player, snapshot) => `${outcome(player, snapshot)} · ${errors(player.mistakes)}`,
  feat: ({ seconds = 0, mistakes }) => `${errors(mistakes)}\n${duration(seconds)}`,
  end: "Terminar la ronda",
  endQuestion: "Quienes siguen jugando no suman puntos en ella.",
  confirmEnd: "Terminar ya",
  endWithoutThem: "Los demás no están: terminar la ronda",

  finished: { won: "Resuelta", lost: "Sin resolver", playing: "Terminada" },
  timeRanOut: "Se agotó el tiempo",
  wasEnded: "Ronda interrumpida",
  isOn: "La carrera está en marcha",
  nobodySolved: "Nadie la resolvió",
  youWon: "Ganaste la carrera",
  youWonRound: (round) => `Ganaste la ronda ${figure(round)}`,
  isOver: "La carrera terminó",
  waitingForOthers: "Esperando al resto",
  ownStanding: (place, players, total) =>
    `Puesto ${figure(place)} de ${figure(players)}, con ${points(total)}.`,
  standings: "Clasificación",
  finalStandings: "Clasificación final",
  tieRule: "En caso de empate, va delante a quien le sobró más tiempo.",
  podium: "Podio",
  points: (total, earned = 0) =>
    earned > 0 ? `${points(total)}, ${figure(earned)} en esta ronda` : points(total),
  earned: (earned) => `+${figure(earned)}`,
  leaveParty: "Salir de la carrera",
  leaveQuestion: "Pierdes tu plaza y tus puntos.",
  playSolo: "Jugar a solas",
  playAgain: "Jugar otra vez",
  hostMayPlayAgain: "Quédate por si se organiza otra.",
  lastStandings: "Última clasificación",
  backToLobby: "Volver a la carrera",
  rematch: "Revancha",
  joinRematch: "Unirse a la revancha",
  watchRematch: "Ver la revancha",
};
