import { count, LOCALE } from "../format.ts";
import type { Text } from "../translation.ts";

const pupils = (number: number): string => count(number, "estudiante", "estudiantes");

export const classes: Text["classes"] = {
  whoIsPlaying: "¿Quién juega?",
  someoneElse: "Otra persona",
  start: "Empezar",
  nameTaken: "Ese nombre ya está arriba. Tócalo para seguir, o añade una letra si eres otra persona.",
  full: (max) => `Esta clase está llena: tiene ${pupils(max)}. Díselo a tu profe.`,
  whoSees: () => (
    <>
      Solo tu profe ve tu nombre y cómo te fue con cada palabra. No hace falta el apellido.{" "}
      <a href="/privacy">Privacidad</a>
    </>
  ),

  show: "Mostrar",
  views: { invite: "Invitación", results: "Resultados" },
  scanOrType: (link) => <>Escanea esto o entra en {link}</>,
  openList: "Jugar o imprimir la lista",
  delete: "Eliminar la clase",
  deleteQuestion:
    "El nombre y los resultados de cada estudiante se borran para siempre, y el enlace y el código dejan de funcionar.",
  confirmDelete: "Eliminar",

  nobody: "Aún no hay nadie.",
  progress: (all, finished) => `${pupils(all)} · ${count(finished, "terminó", "terminaron")}`,
  download: "Descargar CSV",
  fileName: (title) => `Resultados ${title}`.trim(),
  columns: { pupil: "Estudiante", played: "Palabras jugadas", points: "Total de puntos" },
  average: "Promedio",
  averageOf: (points) =>
    points.toLocaleString(LOCALE, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  pupilTotal: (played, all, points) => `Jugó ${played} de ${all} · ${points}`,
  scoring: (top) =>
    `Las palabras más difíciles van primero. Una palabra resuelta vale ${count(top, "punto", "puntos")}, menos uno por cada error y cada ayuda, y como mínimo 1. Solo cuenta la primera vez, y se confía en que nadie hace trampa.`,
};
