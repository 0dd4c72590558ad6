import { count, dateName, figure } from "../format.ts";
import type { Text } from "../translation.ts";

export const pupils: Text["pupils"] = {
  whoIsPlaying: "¿Quién juega?",
  someoneElse: "Otra persona",
  start: "Empezar",
  nameTaken: "Ese nombre ya está arriba. Tócalo para seguir, o añade una letra si eres otra persona.",
  full: (max) =>
    `Esta clase está llena: tiene ${count(max, "estudiante", "estudiantes")}. Díselo a tu profe.`,
  whoSees: () => (
    <>
      Solo tu profe ve tu nombre y cómo te fue con cada palabra. No hace falta el apellido.{" "}
      <a href="/privacy">Privacidad</a>
    </>
  ),
  scanCard: "Tengo una tarjeta con un código",
  isThatYou: (name) => `En esta clase ya hay alguien que se llama ${name}. ¿Eres tú?`,
  thatIsMe: "Sí, soy yo",
  notMe: "No, soy otra persona",
  otherName: "Añade la primera letra de tu apellido, para que tu profe sepa quién es quién.",
  stillTaken: "Ese nombre ya está. Añade una letra.",
  back: "Volver",

  hello: (name) => `¡Hola, ${name}!`,
  notYou: "Juega otra persona",
  myLists: "Mis listas",
  stages: { late: "Con retraso", open: "Por hacer", done: "Terminadas" },
  noLists: "Tu profe aún no te ha dado palabras.",
  allDone: "¡Has terminado todas tus listas!",
  words: (done, words) =>
    (done > 0 ? `Llevas ${figure(done)} de ` : "") + count(words, "palabra", "palabras"),
  dueToday: "Para hoy",
  due: (date) => `Para el ${dateName(date, { weekday: "long", month: "short", day: "numeric" })}`,
  wasDue: (date) => `Era para el ${dateName(date)}`,
  practise: (words) => `Practicar ${count(words, "palabra", "palabras")}`,
  practice: "Palabras para practicar",

  alreadyDone: "Ya está hecha",
  mended: "Tu profe corrigió esta palabra. Te llevas todos sus puntos.",
  delivery: {
    sent: "Tu profe ya tiene tus resultados.",
    waiting: "Tus resultados le llegarán a tu profe cuando el servidor pueda recibirlos.",
    full: "La clase está llena, así que tus resultados no se enviaron. Díselo a tu profe.",
    ended: "Ya no estás en esta clase, así que tu profe no tiene estos resultados.",
    gone: "Tu profe ha quitado esta lista.",
    asked: "Ese nombre ya está en tu clase. Vuelve a la clase y toca tu nombre para enviar tus resultados.",
    shutOut: "Este dispositivo ya no puede enviar tus resultados. Pídele tu código a tu profe.",
  },
  news: {
    renamed: (title, pupil, name) =>
      `En «${title}», ${pupil} juega ahora como ${name}. Los resultados se conservan.`,
    codeReplaced: (title, pupil) =>
      `${pupil} ya no puede jugar en «${title}» con este dispositivo. Su profe tiene el código que funciona.`,
    keyReplaced: (title) =>
      `Este dispositivo ya no puede abrir «${title}»: se ha desvinculado o se ha cambiado la clave.`,
  },
};
