import { count } from "../format.ts";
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
};
