// One line a day. `npm run packs` keeps these lines, so that a released daily never changes.
// Method, credits and licences: docs/words.md.

const lines = `Why did the baker take a second job?|he kneaded dough|slogan aoglns 2345|keeper epreke 0124|hound onduh 024|huddle lhuedd 023
How did the astronaut feel about the crowded capsule?|he needed space|sheep pehse 0124|reload alredo 145|select tlesec 134|donate tnodea 025
What did the tailor say of his new job?|it suits me|circus uscicr 45|strain tairns 04|temple eltmep 012|spirit trsipi 25
How was business at the elevator company?|up and down|launch ulhanc 13|convoy vyonco 12|powder rwoepd 023|uphold doulph 05
What did the cows watch on Friday night?|a moo-vie|jumper epjrum 24|devote vtdeeo 23|pardon opnrad 14|exile xeeil 2
How did the electrician take the news?|he was shocked|chorus hscuor 125|defeat tdafee 134|wacky kcwya 023|shade asdeh 013
Why did the calendar look so worried?|its days were numbered|engine igneen 015|abyss sasby 1234|mature uemtar 0345|water etarw 0124|fiddle iefldd 1235
What did the gardener do when spring came?|turned a new leaf|draft atfdr 124|offend dnofef 1345|weave ewvea 0124|lunar nralu 012
How did the fisherman count his earnings?|as net profit|finish shifni 024|troupe petour 024|actor rocat 02|fierce rcieef 123
What did the clockmaker ask for at dinner?|seconds|ounce coenu 2|cheat eahtc 02|steady deytsa 04|famous usomfa 35
How did the two drillers find their work?|boring|hungry rguyhn 23|thesis hisest 4|wisdom sdmiwo 4|rumble lreubm 03
What was the owl's favorite kind of novel?|a hoo-dunit|steal aelts 13|handy dnyha 023|unlock kcnulo 03|rookie keioro 14`;

export const dailies: string[] = lines.split("\n");
