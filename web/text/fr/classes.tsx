import { count } from "../format.ts";
import type { Text } from "../translation.ts";

export const classes: Text["classes"] = {
  whoIsPlaying: "Qui joue ?",
  someoneElse: "Quelqu'un d'autre",
  start: "Commencer",
  nameTaken:
    "Ce nom figure déjà ci-dessus. Touche-le pour continuer, ou ajoute une lettre si ce n'est pas toi.",
  full: (max) =>
    `Cette classe est complète : elle a ${count(max, "élève", "élèves")}. Préviens ton ou ta prof.`,
  whoSees: () => (
    <>
      Ton nom et ton résultat pour chaque mot ne sont visibles que par ton ou ta prof. Un prénom suffit.{" "}
      <a href="/privacy">Vie privée</a>
    </>
  ),
};
