import type { Text } from "../translation.ts";

export const embed: Text["embed"] = {
  onYourSite: "À mettre sur ton site",
  aboutDailies: "Un jeu du jour pour ton site. Il change tout seul chaque jour.",
  language: "Langue des boutons",
  readers: "Celle du lecteur",
  code: "Code pour ta page",
  copy: "Copier le code",
  preview: "Aperçu",
  noPreview: "L'aperçu a besoin du réseau. Le code est prêt quand même.",
  openApp: "Ouvrir dans Pocketword",
  noTab: "Si aucun onglet ne s'est ouvert, copie cette adresse",
  nothingHere: "Il n'y a pas de jeu ici",
  nothingHereLine: "Seuls un jeu du jour, une énigme ou une liste peuvent être intégrés.",
};
