import { count, figure, list } from "../format.ts";
import type { Text } from "../translation.ts";

export const menu: Text["menu"] = {
  back: "Atrás",
  close: "Cerrar",
  sheets: {
    menu: "Pocketword",
    copy: "Compartir",
    embed: "Insertar",
    settings: "Ajustes",
    install: "Instalar",
    review: "Repaso",
    help: "Cómo se juega",
    licences: "Licencias",
    "new-game": "Otra partida",
    "give-up": "¿Te rindes?",
  },
  progress: "Progreso",
  progressDetail: "Hoy, tus rachas y palabras para practicar",
  lists: "Listas de palabras",
  listsDetail: "Para practicar o dar clase",
  printRiddle: "Imprimir este acertijo",
  printRiddleDetail: "Como en el periódico",
  race: "Carrera con tu gente",
  raceDetail: "En vivo, para dos o más",
  returnToRace: "Volver a tu carrera",
  make: "Crear un pasatiempo",
  makeDetail: "Tu propio acertijo o palabra",
  join: "Grupo, carrera, clase o dispositivo",
  data: "Dispositivos y datos",

  nothingHere: "Aquí no hay nada",
  notOurs: "Esta dirección no es de Pocketword.",
  noSuchDaily: "Ese reto no existe",
  unreadable: "No se pudieron leer tus partidas",
  nothingChanged: "No se cambió nada. Si vuelve a fallar, cierra la app y ábrela de nuevo.",
  playAnyway: "Jugar el reto de todos modos",
  needsHttps: "Para jugar sin conexión hace falta HTTPS.",
};

export const settings: Text["settings"] = {
  language: "Idioma",
  wordLanguage: "Idioma de las palabras",
  aboutWords:
    "Cada idioma tiene sus propios retos, rachas y estadísticas. Los acertijos solo están en inglés.",
  notDownloaded: "Ese idioma no se descargó. Recarga para reintentarlo.",
  theme: "Tema",
  themes: { system: "Sistema", light: "Claro", dark: "Oscuro" },
  haptics: "Vibración",
  sounds: "Sonidos",
  switch: { on: "Sí", off: "No" },
  showTips: "Volver a ver los consejos",
  tipsWillShow: "Verás los consejos mientras juegas",
};

export const install: Text["install"] = {
  install: "Instalar",
  notNow: "Ahora no",

  addToHome: (shareIcon) => (
    <>
      En el menú del navegador, toca {shareIcon} <b>Compartir</b> y luego <b>Añadir a pantalla de inicio</b> o{" "}
      <b>Agregar a Inicio</b>.
    </>
  ),
  takeAlong: "La app instalada empieza vacía. Para llevarte tus partidas y tu racha, vincúlala.",
  showCode: "Mostrar un código",
  openAndEnter: () => (
    <>
      Abre Pocketword desde la pantalla de inicio y toca <b>Escribir un código</b>.
    </>
  ),
  playedInSafari: (offer) => <>¿Jugabas en Safari? {offer}</>,
};

const games = (number: number) => count(number, "partida", "partidas");

type Contents = Parameters<Text["backup"]["exported"]>[0];

function contents({ games: number, lists, puzzles }: Contents): string {
  const made = [
    ...(lists > 0 ? [count(lists, "lista", "listas")] : []),
    ...(puzzles > 0 ? [count(puzzles, "pasatiempo", "pasatiempos")] : []),
  ];
  return list(number > 0 || made.length === 0 ? [games(number), ...made] : made);
}

export const backup: Text["backup"] = {
  title: "Exportar e importar",
  about:
    "Un archivo con todas tus partidas, pasatiempos y listas de palabras, sin grupos ni clases. Al importarlo, se suma a lo que hay aquí y en tus dispositivos vinculados.",
  export: "Exportar",
  import: "Importar",
  save: "Guardar el archivo",
  exporting: (done) => `Exportando… ${games(done)}`,
  exported: (held, files) =>
    `Exportaste ${contents(held)}${files > 1 ? ` en ${count(files, "archivo", "archivos")}` : ""}.`,
  ready: "El archivo está listo.",
  nothingToExport: "Aún no hay partidas que exportar.",
  notExported: "No se pudieron leer tus partidas, así que no se exportó nada. Inténtalo de nuevo.",
  steps: {
    reading: () => "Leyendo el archivo…",
    checking: (done, total) => `Revisando ${figure(done)} de ${games(total)}…`,
    comparing: (done, total) => `Comparando ${figure(done)} de ${games(total)}…`,
    storing: (done, total) => `Importando ${figure(done)} de ${games(total)}…`,
  },
  imported: (added) =>
    added.games + added.lists + added.puzzles > 0
      ? `Importaste ${contents(added)}.`
      : "Este dispositivo ya tiene todas las partidas y listas de ese archivo.",
  unchanged: (cause) => `${cause} No se cambió nada.`,
  puzzlesLeftOut: (puzzles) =>
    `Se importó todo lo demás, pero no hay espacio para ${figure(puzzles)} de los pasatiempos del archivo. Elimina algunos de los tuyos y vuelve a importarlo.`,
  listsLeftOut: (added, lists) =>
    `${added.games + added.lists + added.puzzles > 0 ? `Importaste ${contents(added)}. ` : ""}En este dispositivo no hay espacio para ${figure(lists)} de las listas del archivo. Elimina algunas listas y vuelve a importarlo.`,
  listsUnsaved:
    "El almacenamiento está lleno o bloqueado: las listas del archivo solo durarán hasta que cierres esta pestaña.",
  unsaved:
    "El almacenamiento está lleno o bloqueado: estas partidas solo durarán hasta que cierres esta pestaña.",
};

export const privacy: Text["privacy"] = {
  title: "Privacidad",
  deleted: "Tus datos se eliminaron de este dispositivo.",
  promise:
    "No hay cuentas, publicidad ni analítica. La única cookie es la de la copia de seguridad en Safari y en iPhone y iPad. La app solo se comunica con este sitio.",
  device: "Qué guarda este dispositivo",
  deviceKeeps:
    "Tus partidas y cuándo las jugaste, tus ajustes, tu nombre, tus pasatiempos, tus listas de palabras y tu progreso en ellas, tus plazas en carreras y grupos, la última tabla que viste de cada grupo, tus clases y el nombre de cada estudiante que haya jugado aquí. Se quedan hasta que tú o tu navegador los eliminen.",
  backup: {
    more: "Qué guarda la copia",
    about:
      "Este navegador borra los datos de un sitio si pasas 7 días sin entrar. Por eso, desde tu primera partida terminada, lista guardada, grupo o clase, el servidor guarda una copia de tu historial, tus listas, tus pasatiempos, tus grupos y tus clases, con los nombres de los alumnos que han jugado aquí. Una cookie guarda su identificador aleatorio y lo recupera todo. La copia se elimina tras 400 días sin visitas, o cuando la desactivas, salvo que aún la compartan dispositivos vinculados.",
    switch: "Guardar una copia de este dispositivo",
    ending: "La copia se eliminará en cuanto responda el servidor.",
  },
  browserKeeps:
    "El historial de tu navegador guarda las direcciones y los títulos de las páginas que has abierto. Solo tú puedes borrarlo.",
  server: "Qué guarda el servidor",
  serverKeeps: {
    games: {
      topic: "Cada partida.",
      kept: "Desde su primera jugada: lo que hay que resolver, con cualquier palabra y pista que hayas escrito, las jugadas y sus horas, bajo un identificador aleatorio que no dice de quién es. Se olvida 21 días después de la última jugada, así que no sirve de copia de seguridad.",
    },
    player: {
      topic: "Si vinculas dispositivos.",
      kept: "Desde que muestras o usas un código: todo tu historial, tus listas de palabras, tus pasatiempos, tus plazas en grupos y tus clases, con los nombres de quienes hayan jugado como estudiantes en tus dispositivos, todo bajo un identificador aleatorio que solo esos dispositivos conocen. Se elimina cuando tu último dispositivo detecta que está solo, o tras 400 días sin visitas.",
    },
    groups: {
      topic: "En un grupo.",
      kept: "Tu nombre y, durante 8 semanas, cómo te fue en cada reto diario: victoria o derrota, errores, ayudas, tiempo y, en la escalada, altura y vidas. Puede verlos cualquiera que tenga el enlace o el código del grupo. Se borran cuando sales, y un grupo se olvida tras 400 días sin actividad.",
    },
    classes: {
      topic: "En una clase.",
      kept: "El nombre que da cada estudiante o su docente, su código personal y cómo le fue la primera vez con cada palabra de cada lista: victoria o derrota, errores, ayudas, tiempo y, en Dictado, lo que escribió mal. Basta el nombre de pila o un apodo. Solo pueden verlos su docente y la propia persona, o quien tenga la clave docente o su tarjeta. Quien comparta su dispositivo puede abrir su partida, y quien entre con su nombre puede jugar en su lugar y ver qué palabras están hechas. Cualquiera que tenga el enlace o el código de la clase puede ver las listas ya abiertas, salvo que la clase esté cerrada. Al eliminar una lista se borran sus resultados. El nombre y los resultados de cada estudiante se borran cuando su docente le da de baja o elimina la clase, cuando se unió escribiendo un nombre nuevo y elimina sus datos en ese dispositivo, o tras 400 días sin nuevos estudiantes ni resultados. Si su docente imprimió, copió o descargó algo, lo conserva.",
    },
    races: {
      topic: "En una carrera.",
      kept: "Tu nombre, tus jugadas y la lista que haya elegido quien la organiza, durante 30 días. Cualquiera que tenga su enlace o su código puede ver el nombre y cómo te fue.",
    },
  },
  address:
    "Tu dirección de red se contabiliza durante un minuto, para limitar las partidas nuevas y los intentos de adivinar códigos, y no se guarda con ellos. Quien aloja este sitio gestiona su tráfico. En Cloudflare, quien lo aloja puede recuperar los datos eliminados durante 30 días más.",
  expiry:
    "Lo que ha caducado ya no se puede leer, y se borra en un día como máximo. Si el servidor ha agotado entonces su cuota diaria, lo intenta al día siguiente. Si ni siquiera puede anotarlo, los datos quedan guardados, ilegibles, hasta que algo vuelva a pedirlos.",
  erased:
    "Esto elimina tus partidas, listas y pasatiempos, aquí y en el servidor, y tu nombre y tus resultados de tus carreras y grupos. Quien se unió aquí escribiendo un nombre nuevo sale de la clase, y todos sus resultados en ella se borran. Quien entró con un código personal o con «Sí, soy yo» sigue en ella. Las clases que impartes se eliminan con todos sus resultados. Los dispositivos vinculados se desvinculan y conservan sus propias copias. Las partidas selladas que crearon otras personas siguen siendo suyas.",
  states: {
    asking:
      "Tu historial, tus rachas, tus pasatiempos y tus listas se perderán para siempre, salvo que los hayas exportado. Ninguna exportación recupera una clase. ¿Eliminar todo?",
    working: "Eliminando…",
    unreached:
      "Este dispositivo aún lo tiene todo. Inténtalo de nuevo, o deja que el servidor lo olvide con el tiempo.",
    refused:
      "El servidor se negó a eliminar una parte, así que este dispositivo aún lo tiene todo. Inténtalo de nuevo, o deja que el servidor lo olvide con el tiempo.",
    stopped:
      "Lo detuviste, así que este dispositivo aún lo tiene todo. Inténtalo de nuevo, o deja que el servidor olvide el resto con el tiempo.",
    unreadable: "No se pudieron leer tus partidas, así que no se eliminó nada. Inténtalo de nuevo.",
    kept: "El navegador no eliminó los datos de este dispositivo. Inténtalo de nuevo, o borra los datos de este sitio en sus ajustes.",
  },
  progress: (done, total) => `Eliminando del servidor: ${figure(done)} de ${figure(total)}…`,
  choices: {
    ask: "Eliminar mis datos",
    keep: "Conservarlos",
    erase: "Eliminar todo",
    stop: "Detener",
    retry: "Reintentar",
    deviceOnly: "Eliminar solo de este dispositivo",
  },
};

export const licences: Text["licences"] = {
  about:
    "Pocketword está hecho con estas listas de palabras y este código. Abre cualquiera para leer sus condiciones, en inglés.",
  notDownloaded: "No se pudieron descargar las licencias.",
};
