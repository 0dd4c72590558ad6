import type { Text } from "../translation.ts";

type Pages = Text["help"]["pages"];

const inAndOut: Pages["in-and-out"] = {
  rules:
    "Trouve le mot avant d'épuiser tes cinq essais. En mode *AVEC*, joue des lettres qui sont dans le mot. Une erreur te fait passer en mode *SANS*, jusqu'à ce que tu joues une lettre qui n'y est pas. Tu peux alors rejouer sans risque une lettre ratée, ou *parier* sur une nouvelle : si elle est absente, tu l'as écartée gratuitement.",
  example: "Disons que le mot est SAC",
  steps: [
    { letters: "S__", note: "En mode AVEC, tu joues *S*. Il apparaît." },
    { letters: "S__", note: "*E* n'y est pas. Ça coûte un essai, et tu passes en SANS." },
    {
      letters: "S__",
      note: "Tu paries sur *A*. Aïe : il est dans le mot. Ça coûte un essai, et tu restes en SANS.",
    },
    {
      letters: "S__",
      note: "*E* te ramènerait sans risque. Tu préfères parier sur *T*, et ça paie : il n'y est pas, ça ne coûte rien, et te revoilà en AVEC.",
    },
    { letters: "SAC", note: "Maintenant, *A* est sûr, et *C* te fait gagner." },
  ],
  moreTitle: "Lire les touches",
  more: "Une coche indique que la lettre est dans le mot, une croix qu'elle n'y est pas. Une touche en pointillé a déjà servi dans ce mode, et la rejouer coûte un essai. Ce qui en coûte forcément un est marqué *−1*, et ce qui ne risque rien est marqué *sûr*. En français, une lettre trouve aussi ses formes accentuées : E révèle É, et C révèle Ç.",
};

const jumble: Pages["jumble"] = {
  rules:
    "Remets les lettres dans l'ordre. Touche une tuile pour la jouer dans la case encadrée, et touche une case pour déplacer le cadre. Tu peux aussi faire glisser les tuiles ou taper le mot. Une tuile mal placée rebondit. Tu ne peux pas perdre, mais moins tu fais d'erreurs, mieux c'est.",
  example: "Disons que tu as N E H C I",
  steps: [
    {
      letters: "__??_",
      note: "Chaque *?* attend une voyelle : en français, A, E, I, O, U ou Y, avec ou sans accent.",
    },
    { letters: "__??N", note: "*N* rebondit sur la première case, mais va dans la dernière." },
    { letters: "CHIEN", note: "Trouvé, avec une erreur." },
  ],
  more: "Tape au clavier, ou touche « Deviner ». Les lettres tapées ne coûtent rien tant qu'elles ne forment pas un mot, et un mot faux compte pour une erreur. Tu peux omettre les accents et les lettres déjà placées. Mélanger ne coûte rien. Les flèches gauche et droite déplacent le cadre.",
};

const riddle: Pages["riddle"] = {
  rules:
    "L'énigme est en anglais. Retrouve chaque mot, comme dans Méli-mélo. Ses lettres entourées rejoignent la réponse, qui est un jeu de mots. Prends les mots dans l'ordre que tu veux, et si tu vois la réponse avant d'avoir toutes ses lettres, touche « Je sais ! » et tape-la.",
  example: "Disons que la question est « In this kitchen, an undercooked steak is… »",
  steps: [
    { letters: "CRANE", circled: [1, 2], note: "Ce mot donne *R* et *A*." },
    { letters: "TIGER", circled: [3, 4], note: "Celui-ci donne *E* et *R*." },
    {
      letters: "RARE",
      note: "Mets-les dans l'ordre pour gagner. En anglais, « rare » veut aussi dire « saignant ».",
    },
  ],
  more: "Touche une ligne pour avoir ses tuiles. Au clavier, les flèches haut et bas changent de ligne, et tu peux taper chaque mot.",
};

const climb = {
  rules:
    "Gravis une montagne de 16 mots, en alternant Avec ou sans et Méli-mélo, avec *cinq vies*. Chaque erreur coûte une vie, et chaque mot trouvé en rend une. En SANS, trois lettres sont *dorées* : joues-en une qui n'est pas dans le mot, et tu regagnes la vie perdue.",
  example: "Disons que le mot est PLAGE",
  steps: [
    { letters: "PL___", note: "*O* n'y est pas. Tu perds une vie et tu passes en SANS." },
    {
      letters: "PL___",
      note: "E, S et A sont dorées. Tu joues *S*. Il n'y est pas : tu regagnes ta vie et tu reviens en AVEC. E ou A en aurait coûté une autre.",
    },
    { letters: "PLAGE", note: "Trouvé. Tu gagnes une vie, jusqu'à cinq, et tu montes d'une étape." },
  ],
  more: "Tu peux t'arrêter à tout moment et reprendre plus tard. La hauteur compte d'abord, puis les vies restantes. Une série compte les jours où tu termines l'ascension du jour avec au moins un mot trouvé.",
  aboutHints:
    "*Indice* donne le sens d'un mot. Il ne coûte pas de vie, mais une ascension n'en a que trois. *Révéler* remplit la première case vide, deux fois par mot au plus, et coûte une vie.",
};

const spell = {
  rules:
    "Écoute le mot, ou regarde-le, puis écris-le en *trois essais*. Il est caché dès que tu tapes. Les accents, les apostrophes et les traits d'union comptent, mais pas les majuscules ni le reste de la ponctuation.",
  example: "Disons que le mot est BALLON",
  steps: [
    { letters: "BAL_ON", note: "Tu écris *balon*. Une case montre où il manque quelque chose." },
    { letters: "BALLOM", note: "Tu écris *ballom*. Le *m*, qui est faux, est souligné." },
    { letters: "BALLON", note: "C'est juste, avec deux erreurs." },
  ],
  more: "Réécouter ou revoir le mot est gratuit, mais le revoir efface ce que tu as tapé. La touche *àé* donne d'autres lettres.",
};

export const help: Text["help"] = {
  pages: { "in-and-out": inAndOut, jumble, riddle, climb, spell },
  hints: "Aides",
  aboutHints:
    "*Indice* donne le sens d'un mot, une seule fois. *Révéler* remplit sa première case vide, deux fois au plus. Ces aides ne coûtent aucun essai, mais comptent dans ton résultat.",
  race: "En course",
  aboutRaces:
    "Tout le monde a le même mot, et il n'y a pas d'aides. Trouve-le à temps pour marquer 6 points, moins un par erreur, et au moins 1. La personne qui fait le moins d'erreurs gagne la manche et un point de plus. À égalité, la plus rapide l'emporte.",
  credit: "Les indices et les énigmes sont écrits par un modèle d'IA.",
  licences: "Licences",
};
