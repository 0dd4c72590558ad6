import { type Catalogue, describeWith, type JsonType, type TextField } from "../../../shared/api/reasons.ts";
import { LANGUAGES } from "../../../shared/words/alphabets.ts";
import { count, figure, languageName, list } from "../format.ts";
import type { Text } from "../translation.ts";

const TYPES: Record<JsonType, string> = {
  integer: "un número entero",
  boolean: "true o false",
  string: "texto",
  list: "una lista",
  object: "un objeto",
};

const FIELDS: Record<TextField, string> = {
  clue: "La pista",
  question: "La pregunta",
  answer: "La respuesta",
  title: "El título",
  written: "La forma escrita",
};

const SENTENCES: Catalogue = {
  missing: ({ path }) => `Falta ${path}`,
  "wrong-type": ({ path, wanted }) => `${path} debe ser ${TYPES[wanted]}`,
  "not-one-of": ({ path, choices, neededBy }) =>
    `${path} debe ser ${list(choices, "disjunction")}${neededBy ? ` para ir con ${neededBy}` : ""}`,
  "list-too-long": ({ path, max }) => `${path} admite ${count(max, "elemento", "elementos")} como máximo`,
  "unknown-field": ({ path, field }) => `${path} tiene un campo desconocido: «${field}»`,

  "not-in-alphabet": ({ character, language }) =>
    `«${character}» no es una letra del alfabeto ${languageName(language)}`,
  "not-in-any-alphabet": ({ character }) =>
    `«${character}» no es una letra de los alfabetos ${LANGUAGES.join(", ")}`,
  "mixed-alphabets": ({ text }) => `«${text}» no encaja en ninguno de los alfabetos ${LANGUAGES.join(", ")}`,
  "ambiguous-language": ({ text, readings }) =>
    `«${text}» podría ser ${list(
      readings.map(({ word, language }) => `«${word}» (${languageName(language)})`),
      "disjunction",
    )}: indica su idioma`,
  "word-length": ({ max, length }) => `La palabra debe tener de 1 a ${max} letras, y tiene ${length}`,
  "stray-separator": ({ character }) =>
    `El signo «${character}» solo puede ir entre dos letras, sin repetirse`,
  "control-character": ({ field, character }) =>
    `${FIELDS[field]} contiene el carácter de control «${character}»`,
  "text-too-long": ({ field, max, length }) =>
    `${FIELDS[field]} admite hasta ${figure(max)} caracteres, y tiene ${figure(length)}`,
  "scramble-letters": ({ scramble }) =>
    `La mezcla «${scramble}» debe tener exactamente las letras de la palabra`,
  "scramble-is-word": () => "La mezcla debe ser distinta de la palabra",
  "question-empty": () => "La pregunta está vacía",
  "row-count": ({ min, max, count: rows }) => `Un acertijo tiene de ${min} a ${max} filas, no ${rows}`,
  "step-count": ({ max, count: steps }) => `Una escalada tiene de 1 a ${max} peldaños, no ${steps}`,
  "answer-length": ({ max, length }) => `La respuesta debe tener de 1 a ${max} letras, y tiene ${length}`,
  "circled-slots": ({ last }) => `circled debe indicar casillas de 0 a ${last}, sin repetir ninguna`,
  "circled-letters": () => "Las letras con círculo deben ser exactamente las de la respuesta",
  "letters-uncovered": ({ letters }) =>
    `No se han encontrado suficientes palabras para estas letras de la respuesta: ${letters.join(", ")}. Cambia la respuesta o añade una palabra que las tenga`,
  "answer-has-digits": () => "Escribe los números de la respuesta con letras",
  "row-repeated": ({ word }) => `«${word}» ya es una de las palabras`,
  "row-gives-answer": ({ word }) => `«${word}» delataría la respuesta`,
  "row-not-needed": ({ word }) => `«${word}» no tiene ninguna letra que le falte a la respuesta`,

  "game-over": ({ status }) => `La partida ya terminó en ${status === "won" ? "victoria" : "derrota"}`,
  "move-limit": ({ max }) => `Tras ${figure(max)} jugadas solo queda rendirse`,
  "not-one-letter": ({ text }) => `«${text}» no es una sola letra`,
  "tray-empty": () => "La bandeja está vacía",
  "no-such-letter": ({ from, last }) => `No existe la letra ${from}: la bandeja va de 0 a ${last}`,
  "no-such-slot": ({ to, last }) => `No existe la casilla ${to}: las casillas van de 0 a ${last}`,
  "slot-filled": ({ to }) => `La casilla ${to} ya está llena`,
  "guess-length": ({ wanted, length }) =>
    `Tu respuesta debe tener ${count(wanted, "letra", "letras")}, y tiene ${length}`,
  "guess-contradicts": ({ slot, letter }) =>
    `Tu respuesta debe llevar «${letter}» en la casilla ${slot}, donde ya está colocada`,
  "no-such-row": ({ row, last }) => `No existe la fila ${row}: las filas van de 0 a ${last}`,
  "row-solved": ({ row }) => `La fila ${row} ya está resuelta`,
  "answer-tray-empty": () => "La bandeja está vacía: cada letra con círculo pasa a la respuesta al colocarla",

  "move-of-other-game": ({ game }) =>
    game === "jumble"
      ? "En este peldaño se colocan fichas o se adivina la palabra"
      : "En este peldaño se juega una letra",
  "clue-used": () => "Ya pediste la pista de esta palabra",
  "reveals-used": () => "Ya revelaste dos letras de esta palabra",
  "word-solved": () => "Esta palabra ya está resuelta",
  "last-place": () => "La última casilla vacía no se puede revelar",
  "last-life": () => "Revelar cuesta una vida, y esta es la última",
  "no-clues-left": () => "A esta escalada no le quedan pistas",
  "answer-has-no-hints": () => "La respuesta no tiene ayudas",
  "no-such-hint-row": ({ last }) => `Las ayudas son para las filas de 0 a ${last}`,

  "not-a-date": ({ text }) => `«${text}» no es una fecha con el formato 2026-03-09`,
  "no-such-day": ({ date }) => `«${date}» no es una fecha: ese día no existe en el calendario`,
  "before-first-daily": ({ date, first }) => `El ${date} es anterior al primer reto diario, del ${first}`,
  "date-not-begun": ({ date }) => `El ${date} aún no ha empezado en ningún lugar del mundo`,
  "not-that-daily": ({ date }) => `Este no es el reto diario del ${date}`,
  "daily-has-no-level": () => "Un reto diario no tiene nivel: envía date o level, no ambos",
  "language-not-dealt": ({ language }) => `language es ${language}, pero solo hay acertijos en inglés`,

  "game-not-found": () => "Ninguna partida tiene este identificador. Quizá caducó o se eliminó",
  "id-taken": () => "Este identificador es de una partida sellada o de otra distinta",
  "base-past-end": ({ base, count: moves }) =>
    `base es ${base}, pero la partida tiene ${count(moves, "jugada", "jugadas")}`,
  "move-differs": ({ index, position }) =>
    `moves[${index}] no coincide con la jugada guardada en la posición ${position}`,
  "daily-quota": () => "El servidor agotó su cuota diaria, que se renueva a las 00:00 UTC",
  "too-many-games": ({ max }) =>
    `Una misma dirección puede hacer ${max} peticiones de este tipo por minuto. Prueba dentro de un minuto`,

  "name-character": ({ character }) => `Un nombre no puede llevar «${character}»`,
  "name-invisible": () => "Un nombre necesita algún carácter visible",
  "name-too-long": ({ max }) => `Un nombre admite ${max} caracteres como máximo`,
  "token-missing": () => "Envía el token de una plaza como Authorization: Bearer",
  "token-unknown": () => "Ninguna plaza tiene aquí este token",
  "no-such-seat": ({ seat }) => `No existe la plaza ${seat}`,

  "race-not-found": () => "Ninguna carrera tiene este identificador. Quizá caducó",
  "race-started": () => "La carrera ya empezó",
  "race-closed": () => "Quien organiza cerró la entrada a la carrera",
  "race-full": ({ max }) => `La carrera está llena: tiene ${max} participantes`,
  "not-your-seat": () =>
    "Solo quien organiza puede liberar una plaza ajena, sin forget, en una carrera por rondas o antes de la salida",
  "not-host": ({ host }) => `Solo puede hacerlo quien organiza, en la plaza ${host}`,
  "too-few-players": ({ min }) => `Una carrera necesita al menos ${min} participantes`,
  "race-not-started": () => "La carrera aún no ha empezado",
  "race-counting-down": ({ startsAt }) => `Hora de salida: ${startsAt}`,
  "race-has-no-hints": () => "En una carrera no hay ayudas",
  "race-not-over": () => "La carrera aún no ha terminado",
  "not-maker": () => "Solo puede borrar la carrera quien la creó",
  "host-only": () => "Solo puede hacerlo quien organiza",
  "host-has-no-seat": () => "Este token es de alguien que organiza sin ocupar plaza",
  "not-in-round": () => "Esta plaza llegó tarde a esta ronda y juega desde la próxima",
  "players-still-here": () => "Solo quien organiza puede terminar una ronda mientras alguien sigue jugando",
  "not-a-party": () => "Solo tiene ajustes una carrera creada con seats, rounds, seconds o una lista",
  "seats-taken": ({ count: seats }) => `Ya hay ${count(seats, "plaza ocupada", "plazas ocupadas")}`,
  "too-few-words": ({ rounds, words }) =>
    `Para ${rounds} rondas hacen falta otras tantas palabras, y la lista tiene ${words}`,

  "message-too-long": ({ max }) => `Un mensaje admite ${max} caracteres como máximo`,
  "message-unknown": () => 'Un mensaje debe ser el texto ping, o {"token":"…"}',
  "token-repeated": () => "Un socket solo puede enviar su token una vez",
  "seat-sockets-full": ({ max }) => `Una plaza admite ${max} sockets como máximo`,
  "race-sockets-full": ({ max }) =>
    `Una carrera admite ${max} sockets como máximo, y tienen prioridad quienes juegan`,

  "player-not-found": () => "Ningún jugador tiene este identificador",
  "player-deleted": () => "Este jugador se eliminó",
  "player-moved": () => "Este jugador se fusionó con otro",
  "player-full": ({ megabytes }) => `Un jugador puede guardar ${megabytes} MB de partidas`,
  "other-origin": () => "Solo las páginas de este sitio pueden pedir esto",
  "player-changed": () => "El jugador cambió desde ese cursor: sincroniza primero",
  "move-direction": () =>
    "into debe ordenarse antes que el identificador de este jugador, para que dos jugadores no se fusionen el uno en el otro",
  "code-unknown": () => "Este código no corresponde a nada. Quizá está mal escrito, ya se usó o caducó",

  "title-invisible": () => "Un título necesita algún carácter visible",
  "title-too-long": ({ max }) => `Un título admite ${max} caracteres como máximo`,
  "group-not-found": () => "Ningún grupo tiene este identificador. Quizá se eliminó",
  "group-closed": () =>
    "Esta clase o este grupo está cerrado. Usa tu tarjeta o pregunta a tu docente. Si eres docente, tu clave recupera la clase. Si es un grupo, pide una invitación a quien lo administra",
  "token-taken": () => "El grupo tiene o ha tenido este token. Elige otro",
  "group-full": ({ max }) => `El grupo está lleno: tiene ${max} miembros`,
  "not-owner": () => "Solo puede hacerlo quien administra el grupo",
  "not-seated": () => "Quien administra no tiene plaza: primero únete al grupo con este token",
  "result-unfinished": () => "Las jugadas no terminan la partida",
  "result-too-late": ({ date, days }) => `El reto del ${date} tiene más de ${count(days, "día", "días")}`,

  "not-a-class": () => "Este grupo sigue los retos diarios y no es una clase",
  "no-such-list": () => "La clase no tiene esa lista. Puede que se haya borrado o que aún no esté abierta",
  "class-full": ({ max }) => `La clase está llena: tiene ${max} listas. Borra una primero`,
  "due-before-opens": () => "La fecha de entrega no puede ser anterior a la de apertura",
  "mend-not-in-list": ({ word }) => `Una corrección lleva a «${word}», que no está en la lista`,
  "name-taken": () => "Ya hay alguien con este nombre en la clase",
  "card-needed": () =>
    "Este nombre usa una tarjeta. Escanéala, escribe su código o pídele el código a tu docente",
  "seat-full": ({ max }) =>
    `Este nombre ya se usa en otros ${max} dispositivos. Pide a tu docente un código personal nuevo`,
  "not-a-pupil": () => "Ese puesto es del docente, no de un alumno",

  "entry-count": ({ max, count: words }) => `Una lista debe tener de 1 a ${max} palabras, y tiene ${words}`,
  "word-repeated": ({ word }) => `«${word}» ya está en la lista`,
  "not-in-list": () => "Esta palabra no es de la lista de este grupo",
  "bad-saved-list": () => "Su id no es un identificador, o made no es una hora",

  "no-words": () => "No contiene ninguna palabra",
  "too-much-text": ({ max }) => `El texto es demasiado largo: el límite es de ${figure(max)} caracteres`,
  "too-many-lines": ({ max }) => `Es mucho más largo que una lista, que admite ${max} palabras. Divídelo`,
  "line-too-long": ({ line, max }) =>
    `La línea ${figure(line)} tiene más de ${figure(max)} caracteres. Pon cada palabra en su propia línea`,
  "file-workbook": () => "No se puede leer este libro: pega las celdas o guárdalo como .xlsx o CSV",
  "file-not-text": () =>
    "Esto no es texto sin formato: pega las palabras, o guárdalo como CSV o texto en UTF-8",
  "word-missing": () => "Falta la palabra",
  "extra-cells": ({ text }) =>
    `Aquí hay algo más que una palabra y una pista: «${text}». Quítalo, o titula las columnas Palabra y Pista`,
  "too-long-for-jumble": ({ max, length }) =>
    `Revoltijo admite hasta ${max} letras, y aquí hay ${length}. Sirve para Sí y No y Dictado`,
  "quote-unclosed": () => "Aquí se abren unas comillas que no se cierran",
  garbled: ({ text }) =>
    `Puede que la codificación del archivo haya alterado «${text}». Escríbelo de nuevo, pega las celdas o guarda como CSV UTF-8`,

  "scramble-missing": () => "A puzzle le falta scramble",
  "finish-disagrees": () => "game.finished no concuerda con sus jugadas",
  "bad-game-id": () => "game.id o game.forkOf no es un identificador",
  "bad-game-date": () => "game.date no es una fecha",
  "stray-game-date": () => "game.date debe estar en un reto diario, y solo ahí",
  "bad-game-time": () => "game.started o game.finished no es una hora",
  "bad-game-seconds": ({ max }) => `game.seconds debe estar entre 0 y ${max}`,

  "file-too-large": ({ megabytes }) => `El archivo es demasiado grande: el límite es de ${megabytes} MB`,
  "file-empty": () => "El archivo está vacío",
  "file-unreadable": () => "No se pudo leer el archivo",
  "file-not-json": () => "El archivo está dañado o incompleto: no es JSON válido",
  "file-newer": () => "El archivo es de una versión más reciente de Pocketword: primero actualiza esta",
  "file-incomplete": () => "El archivo está dañado: le falta el formato o la lista de partidas",
  "not-an-export": () => "Este archivo no se exportó desde Pocketword",
  "reader-missing": () => "Para leer un archivo hace falta conexión la primera vez",
  "in-exported-game": ({ index, cause }, describe) =>
    `El archivo está dañado en la partida ${figure(index + 1)}: ${describe(cause)}`,
  "in-exported-list": ({ index, cause }, describe) =>
    `El archivo está dañado en la lista ${figure(index + 1)}: ${describe(cause)}`,
  "id-of-another-puzzle": () => "su identificador es de otra partida",
  "games-unreadable": () => "No se pudieron leer las partidas de este dispositivo",
  "import-cut-short": ({ added }) =>
    `No se pudieron leer las partidas de este dispositivo después de añadir ${figure(added)}. Vuelve a importar el archivo para traer el resto`,
  "link-newer": () => "Se creó con una versión más reciente de Pocketword. Recarga para actualizar",
  "link-damaged": () => "Una parte se cortó o cambió por el camino. Pídelo de nuevo",
};

export const reasons: Text["reasons"] = {
  describe: describeWith(SENTENCES),
  refused: "El servidor lo rechazó",
};
