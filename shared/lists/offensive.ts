// Model-labelled: what a scramble should not contain. Each is written without accents.
import type { Language } from "../words/alphabets.ts";
import { unaccented } from "./written.ts";

/** The pack generator uses these too, so adding one that neither cuss nor naughty-words has can change the packs. */
export const OFFENSIVE_FRAGMENTS: string[] = `
anal anl anus arse ass azz bastard bich bitch boner boob btch bugger butt chink clit cnt coc cok coon crap cuk cum
cunt dago damn dic dik dildo dyk erect fag fap fart fck fcu fgt fuc fuk fuq fux gay gook gyp heil hell hitler hoe
homo hore horny isis jap jew jism jiz kike kill kkk kok kum kunt kyke lesbo milf nazi neger negr ngr nig nude orgasm
orgy paki pedo pee peen penis perv phuc phuk pimp pis poo porn prick pron pube pussy puta puto queer raip rape scum
semen sex shag shat shit sht skank slag slave slut smut spaz sperm spic spik stfu suc suk sux tard tit turd twat vag
vulva wank willy wog wop wtf xxx yid`
  .trim()
  .split(/\s/);

/** Each language's own fragments. The English ones apply too, since children know them in any language. */
const BY_LANGUAGE: Record<Language, string> = {
  en: "",
  tr: "amc amina amk bok cis gavat got ibne kahpe kaka kic meme orosp osur pic pipi popo pust sic sik tasak yarak yarrak",
  es: "cabron caca caga cago ching cojon cono culo folla jode joto marica mear mierd moco orto pene pija pipi pito polla teta verga zorra",
  de: "arsch bums fick fotze furz geil hode hure kack kotz muschi nutte pimmel pipi popo pups schei schlampe schwul spast wichs",
  fr: "baise bite caca chatte chie con couille cul fdp fesse foutre merde nik niq ntm pede pipi pute salop teub zizi zob",
};

export function isOffensive(letters: string, language: Language): boolean {
  const bare = unaccented(letters);
  const local = BY_LANGUAGE[language].match(/\S+/g) ?? [];
  return [OFFENSIVE_FRAGMENTS, local].some((fragments) => fragments.some((each) => bare.includes(each)));
}
