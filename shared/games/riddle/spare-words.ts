// Model-written: words for the letters that a language's Jumble pack lacks, or has in only a word or two.
import type { Language } from "../../words/alphabets.ts";

const ENTRIES: Partial<Record<Language, string>> = {
  es: `agüero üoegar, antigüedad egütnadida, bikini ibinki, bilingüe ügenblii, desagüe sdaeegü,
hawaiano anawhoia, kilómetro trielmoók, kiosco oockis, waterpolo tlopwoaer, wifi fwii`,
  fr: `abîme mabeî, aiguë ugaëi, ambiguë ëaubimg, balançoire eonraiçalb, bientôt tôiebtn, boîte oîbet,
brûler ûlbrre, bâtir irâtb, bête êebt, bûche hbûec, bœuf fubœ, canoë ncoëa, chaîne îenhca, coûter rûocte,
croûte otrecû, crâne eârcn, câlin ncilâ, cœur ucrœ, delà àlde, deçà àçde, diplôme idmôlep, drôle redôl,
déjà àjdé, dîner rdeîn, façade deaçfa, façon afonç, français rçsafian, fraîche îfhreca, glaçon oalngç,
goût tûgo, guêpe epuêg, hameçon mhoçane, holà àlho, huître terhîu, héroïne rnhéeoï, hôpital ahiplôt,
hôtel teôlh, kayak akkya, koala aaokl, leçon nçleo, maçon aonmç, maître îrtmea, maïs sïma,
mosaïque ïeaoqums, mûrir ûrmri, naïf anfï, noël ëlon, nœud udœn, piqûre epriûq, pâle elpâ, pêche hepcê,
revoilà ivlerào, reçu eruç, râteau ueaâtr, rôti itrô, sandwich chswinad, sœur rusœ, tempête pmeetêt,
théâtre éretâht, trône eôrtn, voilà àvlio, vœux uxœv, wagon agnwo, égoïste segotïé, œillet lœietl,
œuvre evuœr`,
};

/** Returns entries in the form of a Jumble pack's. A test applies the pack's checks to them. */
export function spareEntries(language: Language): string[] {
  return ENTRIES[language]?.split(/,\s/) ?? [];
}
