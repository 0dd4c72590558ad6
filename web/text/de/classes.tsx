import { count } from "../format.ts";
import type { Text } from "../translation.ts";

export const classes: Text["classes"] = {
  whoIsPlaying: "Wer spielt?",
  someoneElse: "Jemand anderes",
  start: "Start",
  nameTaken:
    "Der Name steht schon oben. Tippe darauf, um weiterzumachen. Bist du das nicht, häng einen Buchstaben an.",
  full: (max) =>
    `Diese Klasse ist mit ${count(max, "Person", "Personen")} voll. Sag deiner Lehrkraft Bescheid.`,
  whoSees: () => (
    <>
      Nur deine Lehrkraft sieht deinen Namen und wie jedes Wort lief. Der Vorname genügt.{" "}
      <a href="/privacy">Datenschutz</a>
    </>
  ),
};
