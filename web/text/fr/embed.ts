import type { Text } from "../translation.ts";

export const embed: Text["embed"] = {
  embed: "Intégrer",
  onYourSite: "À mettre sur ton site",
  dailyDetail: "Un défi du jour pour ton site",
  changesDaily: "Il change tout seul chaque jour.",
  language: "Langue des boutons",
  readers: "Celle du lecteur",
  code: "Code pour ta page",
  copy: "Copier le code",
  preview: "Aperçu",
  noPreview: "L’aperçu a besoin du réseau. Le code est prêt quand même.",
  openApp: "Ouvrir dans Pocketword",
  noTab: "Si aucun onglet ne s’est ouvert, copie cette adresse",
  nothingHere: "Il n’y a pas de jeu ici",
  nothingHereLine: "Seuls un défi du jour, un jeu ou une liste peuvent être intégrés.",
};
