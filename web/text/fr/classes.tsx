import { count, LOCALE } from "../format.ts";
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

  show: "Afficher",
  views: { invite: "Invitation", results: "Résultats" },
  scanOrType: (link) => <>Scanne ceci, ou va sur {link}</>,
  openList: "Jouer ou imprimer la liste",
  delete: "Supprimer la classe",
  deleteQuestion:
    "Le nom et les résultats de chaque élève seront effacés pour de bon. Le lien et le code ne marcheront plus.",
  confirmDelete: "Supprimer",

  nobody: "Il n'y a encore personne.",
  progress: (pupils, finished) =>
    `${count(pupils, "élève", "élèves")} · ${count(finished, "a fini", "ont fini")}`,
  download: "Télécharger le CSV",
  fileName: (title) => `Résultats ${title}`.trim(),
  columns: { pupil: "Élève", played: "Mots joués", points: "Total des points" },
  average: "Moyenne",
  averageOf: (points) =>
    points.toLocaleString(LOCALE, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  pupilTotal: (played, words, points) => `Mots joués : ${played} sur ${words} · ${points}`,
  scoring: (top) =>
    `Les mots les plus difficiles viennent en premier. Un mot trouvé vaut ${count(top, "point", "points")}, moins un par erreur et par aide, et au moins 1. Seule la première tentative compte, et les résultats reposent sur la confiance.`,
};
