import type { Text } from "../translation.ts";

export const embed: Text["embed"] = {
  onYourSite: "Ponlo en tu propia web",
  aboutDailies: "Un reto diario para tu web. Cambia solo cada día.",
  language: "Idioma de los botones",
  readers: "El de quien lee",
  code: "Código para tu página",
  copy: "Copiar el código",
  preview: "Vista previa",
  noPreview: "La vista previa necesita conexión. El código ya está listo.",
  openApp: "Abrir en Pocketword",
  noTab: "Si no se abrió otra pestaña, copia esta dirección",
  nothingHere: "Aquí no hay ningún juego",
  nothingHereLine: "Solo se puede insertar un reto diario, un juego o una lista.",
};
