import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { describe as word } from "../../shared/api/english.ts";
import { entryOf, languageOf, problemsOf } from "../../shared/lists/check.ts";
import { loadEnglishWords } from "../../shared/lists/english.ts";
import { MAX_FILE_BYTES, readListFile } from "../../shared/lists/file.ts";
import { LAYOUTS, parseEntry } from "../../shared/lists/list.ts";
import { MAX_ROWS, readList as readWith } from "../../shared/lists/read.ts";

const ENGLISH = { game: "in-and-out", language: "en" };
const sample = (name) => readFileSync(`test/cases/lists/${name}`);
const dictionary = await loadEnglishWords();
const readList = (text, choices) => readWith(text, dictionary, choices);
async function fromBytes(bytes, name = "words.csv") {
  const file = await readListFile(new File([bytes], name));
  return file.ok ? readList(file.text) : file;
}
const rowsOf = ({ lists }) => lists.flatMap(({ rows }) => rows);
const brief = (read) =>
  rowsOf(read).map(
    ({ word, clue, problem }) => `${word}${clue && `=${clue}`}${problem ? `!${problem.code}` : ""}`,
  );

const GOOD = ["clean.csv", "excel-semicolons.csv", "pasted-cells.txt", "typed.txt"];
describe.each([
  ["as it is", (text) => text],
  ["with CR line ends", (text) => text.replace(/\r?\n/g, "\r")],
  ["as UTF-16LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["as UTF-16BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["as Windows-1252", (text) => Buffer.from(text.replace("\ufeff", "").replace("’", "\x92"), "latin1")],
])("a sample %s", (_name, save) => {
  test.each(GOOD)("%s is the expected list", async (name) => {
    const rows = rowsOf(await fromBytes(save(String(sample(name)))));
    expect(problemsOf(rows, ENGLISH).filter(Boolean)).toEqual([]);
    const entries = rows.map((row) => parseEntry(entryOf(row, "en"), ENGLISH).entry);
    const lines = entries.map(({ word, clue }) => (clue ? `${word}\t${clue}\n` : `${word}\n`));
    expect(lines.join("")).toBe(String(sample("expected.tsv")));
  });

  const RIVER = ["river=Water that flows to the sea", "kite=It flies on a string"];
  test.each([
    ["plain-header.txt", "pairs", RIVER],
    ["first-word-like-a-header.txt", "pairs", ["translation=Another language", ...RIVER]],
    ["plurals.txt", "pairs", ["der Hund, -e=dog", "die Katze, -n=cat"]],
    ["spaces.txt", "spaces", "harbour lantern meadow whistle canyon pebble saddle timber".split(" ")],
    ["alternate.txt", "alternate", RIVER],
    ["grid.csv", "words", ["because", "friend", "people", "school"]],
    ["as-written.txt", "words", String(sample("as-written.txt")).trim().split("\n")],
    ["flashcards.txt", "pairs", ["perro=dog", "gato=cat"]],
  ])("%s is read as %s", async (name, layout, expected) => {
    const read = await fromBytes(save(String(sample(name))));
    expect([read.layout, brief(read)]).toEqual([layout, expected]);
  });
});

test.each([
  "cat: A pet, small\ndog: It barks",
  "cat = A pet, small\ndog=It barks",
  "• cat – A pet, small\n• dog—It barks",
  "cat–A pet, small\ndog -> It barks",
  "- cat (A pet, small)\n- dog- It barks",
  "a) cat - A pet, small\nb) dog - It barks\nc)",
  "1.\tcat - A pet, small\n2.\tdog - It barks",
  "1 cat  A pet, small\n2 dog  It barks",
  "1 - cat - A pet, small\n2 - dog - It barks",
  '"cat - A pet, small"\ndog - It barks',
  'cat, "A pet, small"\ndog, It barks',
  'cat,"A pet,\r\nsmall"\r\ndog,It barks',
  "cat - A pet, small\ndog,It barks",
  "sep=;\ncat;A pet, small\ndog;It barks",
  ";1;cat;;A pet, small;\n;2;dog;;It barks;\n;3;;;;",
  "| Word | Clue |\n|---|---|\n| cat | A pet, small |\n| dog | It barks |",
  "Word - Meaning\ncat - A pet, small\ndog - It barks",
  "Definition;Word\nA pet, small;cat\nIt barks;dog",
  "A pet, small\tcat\nIt barks\tdog",
  "SIRA;KELİME;ANLAMI\n1;cat;A pet, small\n2;dog;It barks",
  "Palabra\tDefinición\ncat\tA pet, small\ndog\tIt barks",
  "Nr.;Wort;Erklärung\n1.;cat;A pet, small\n2.;dog;It barks",
  "Mot;Indice\ncat;A pet, small\nMot;Indice\ndog;It barks",
  "Animal;Clue\ncat;A pet, small\ndog;It barks",
  "Pets\nName: ____\n\nWord;Notes\ncat;A pet, small\ndog;It barks",
  '1.0,cat,"A pet, small"\n２,dog,It barks',
  "```csv\nword;clue\ncat;A pet, small\ndog;It barks\n```",
  "Word;Clue;Learnt\ncat;A pet, small;TRUE\ndog;It barks;FALSE\n;;FALSE",
  "Week 12;Class B;Pets\nWord;Clue\ncat;A pet, small\ndog;It barks",
  "cat;  A pet, small\ndog;  It barks",
  "Week 12: pets\ncat - A pet, small\ndog - It barks",
])("%j is a cat and a dog with their clues", (text) => {
  expect(brief(readList(text))).toEqual(["cat=A pet, small", "dog=It barks"]);
});

test.each([
  "cat, ice cream, dog, hen",
  "cat;ice cream;dog;hen.",
  "cat\tice cream\tdog\then",
  "cat, ice cream, dog,\nhen",
  "cat,\nice cream,\ndog,\nhen",
  "1. cat\t2. ice cream\n3. dog\t4. hen",
  "1,cat,2,ice cream\n3,dog,4,hen",
  "Spelling words\ncat, ice cream, dog, hen",
  "Week 3: cat, ice cream, dog, hen",
  "Words\ncat\nice cream\ndog\nhen",
  "Things\n1. cat\n2. ice cream\n3. dog\n4. hen",
  "Things\n\ncat\nice cream\ndog\nhen",
])("%j is four words", (text) => {
  expect(brief(readList(text))).toEqual(["cat", "ice cream", "dog", "hen"]);
});

test.each([
  ["giraffe\ncat,A pet\ndog,It barks", ["giraffe", "cat=A pet", "dog=It barks"]],
  ["cat\n\ndog\n\nhen", ["cat", "dog", "hen"]],
  ["R2D2\ncat", ["R2D2", "cat"]],
  ["cat\nword\ndog", ["cat", "word", "dog"]],
  ["word,A unit of language\ncat,A pet", ["word=A unit of language", "cat=A pet"]],
  ["cat,kedi\ndog,köpek", ["cat=kedi", "dog=köpek"]],
  ["cat,A pet\n42,The answer\n,No word", ["cat=A pet", "42=The answer", "=No word"]],
  ['cat\t"Miaow" it says\ndog\tIt barks', ['cat="Miaow" it says', "dog=It barks"]],
  ["cat,A pet, small\ndog,It barks", ["cat=A pet, small!extra-cells", "dog=It barks"]],
  ["word,clue\ncat,A pet, small", ["cat=A pet, small!extra-cells"]],
  ["perro,dog\ngato,cat", ["perro=dog", "gato=cat"]],
  ["#cat\n#dog", ["#cat", "#dog"]],
  ["How are you?\tNasılsın\nGood morning\tGünaydın", ["How are you?=Nasılsın", "Good morning=Günaydın"]],
  ["hot - cold\nbig - small", ["hot=cold", "big=small"]],
  ["hint,ipucu\ncat,kedi", ["hint=ipucu", "cat=kedi"]],
  ["Spellings\nMonday\nFriday", ["Monday", "Friday"]],
  ["Word, What it means\nCat, A pet", ["Cat=A pet"]],
  ["der Hund, -e\ndie Katze, -n", ["der Hund, -e", "die Katze, -n"]],
  ["der Hund, -e - dog\nder Ball, ¨-e - ball", ["der Hund, -e=dog", "der Ball, ¨-e=ball"]],
  [
    "der Hund, die Hunde;dog\ndas Haus, die Häuser;house",
    ["der Hund, die Hunde=dog", "das Haus, die Häuser=house"],
  ],
  ["station\n-tion\nalto/a", ["station", "-tion", "alto/a"]],
  ["once upon a time\nat the end of the day", ["once upon a time", "at the end of the day"]],
  ["Week 1\ncat\nApollo 13\ndog", ["cat", "Apollo 13", "dog"]],
  ["bold\tThe <b> tag", ["bold=The <b> tag"]],
  ["#guid column:1\nx9\tperro\ta<br>dog &amp; pet[sound:a.mp3]", ["perro=a dog & pet"]],
  [
    "#REF!,cat,A pet\n2,dog,It barks\n3,hen,It lays",
    ["#REF!=cat, A pet!extra-cells", "dog=It barks", "hen=It lays"],
  ],
  ["big: large, huge, vast", ["big=large, huge, vast"]],
  ["cat, dog", ["cat", "dog"]],
  ["cat dog hen pig", ["cat", "dog", "hen", "pig"]],
  ['"once upon a time"', ["once upon a time"]],
  ['cat,"A pet\ndog,"It barks"', ['cat="A pet!quote-unclosed', "dog=It barks"]],
])("%j loses nothing, and points out what is in doubt", (text, expected) => {
  expect(brief(readList(text))).toEqual(expected);
});

test.each([
  ["cat,noun,kedi\ndog,noun,köpek", ["cat=noun", "dog=noun"], "kedi"],
  ["1,cat,1,A pet\n2,dog,1,It barks", ["cat=1", "dog=1"], "A pet"],
  ["cat\tA pet\ndog\tIt barks\tanimals", ["cat=A pet", "dog=It barks"], "animals"],
])("the third column of %j is left out, and named", (text, expected, first) => {
  const read = readList(text);
  expect([brief(read), read.unusedColumns]).toEqual([expected, [first]]);
});

test("what is not taken as a word is given back, and rows keep their lines", () => {
  const rows = [
    { line: 4, word: "cat", clue: "A pet" },
    { line: 7, word: "dog", clue: "" },
  ];
  expect(readList('Week 12,,\n\nWord,Level,Clue\ncat,2,"A\npet"\n\ndog,1,')).toMatchObject({
    ok: true,
    layout: "pairs",
    alsoFit: [],
    header: true,
    top: { line: 3, text: "Word, Level, Clue" },
    lists: [{ title: "Week 12", headings: [{ line: 1, text: "Week 12" }], rows }],
    unusedColumns: ["Level"],
  });
});

test.each([
  [{ layout: "words" }, "ice cream,eis,cat,Katze"],
  [{ layout: "spaces" }, "ice,cream,eis,cat,Katze"],
  [{ layout: "swapped" }, "eis=ice cream,Katze=cat"],
  [{ layout: "alternate" }, "ice cream, eis=cat; Katze"],
  [{ header: true }, "cat=Katze"],
])("the choice %j overrides the suggestion", (choices, expected) => {
  expect(brief(readList("ice cream;eis\ncat;Katze", choices)).join()).toBe(expected);
});

test("a header can be declined", () => {
  expect(brief(readList("Words\ncat", { header: false }))).toEqual(["Words", "cat"]);
});

const outline = ({ lists }) => lists.map(({ title, rows }) => `${title}: ${rows.length}`);

test.each([
  [String(sample("weeks.txt")), ["Week 2: 6", "Week 3: 4"]],
  ["Week 1: cat, dog, hen\nWeek 2: owl, bee, ant, fox", ["Week 1: 3", "Week 2: 4"]],
  ["Spelling words\nWeek 1\ncat\n\nWeek 2\ndog\nhen", ["Week 1: 1", "Week 2: 2"]],
  ["Pets:\ncat - A pet\nBirds:\nhen - It lays", ["Pets: 1", "Birds: 1"]],
  ["Week 1;\nWord;Clue\ncat;A pet\nWeek 2;\nWord;Clue\nhen;It lays", ["Week 1: 1", "Week 2: 1"]],
  ["Word,Clue\nWeek 1,\ncat,A pet\nWeek 2,\nhen,It lays", ["Week 1: 1", "Week 2: 1"]],
  ["1. hafta\nkedi\n2. hafta\nkuş\narı", ["1. hafta: 1", "2. hafta: 2"]],
])("headings split %j", (text, expected) => {
  expect(outline(readList(text))).toEqual(expected);
});

test.each([
  ["no-words", " \n;;\n"],
  ["no-words", "word,clue"],
  ["too-much-text", "\n".repeat(1_000_001)],
  ["too-many-lines", "cat\n".repeat(MAX_ROWS + 1)],
  ["too-many-lines", "cat,".repeat(MAX_ROWS + 1)],
  ["line-too-long", "x".repeat(20_001)],
])("text is refused as %s", (code, text) => {
  expect(readList(text).reason.code).toBe(code);
});

describe("a file", () => {
  const latin1 = (text) => Buffer.from(text, "latin1");

  test.each([
    ["file-empty", "a.csv", ""],
    ["file-workbook", "a.numbers", "PK\x03\x04\0"],
    ["file-workbook", "a.csv", "PK\x03\x04\0xl/workbook.xml"],
    ["file-workbook", "a.xls", latin1("\xd0\xcf\x11\xe0\0")],
    ["file-not-text", "a.docx", "PK\x03\x04\0word/document.xml"],
    ["file-not-text", "a.pdf", "%PDF-1.7"],
    ["file-not-text", "a.txt", "{\\rtf1 cat}"],
    ["file-not-text", "a.txt", latin1("\xff\xfe\0\0c\0\0\0")],
  ])("is refused as %s: %s", async (code, name, bytes) => {
    expect((await fromBytes(bytes, name)).reason.code).toBe(code);
  });

  test("over the limit is refused unread, and one that cannot be read says so", async () => {
    const gone = (size) => readListFile({ size, arrayBuffer: () => Promise.reject(new Error()) });
    expect((await gone(MAX_FILE_BYTES + 1)).reason.code).toBe("file-too-large");
    expect((await gone(MAX_FILE_BYTES)).reason.code).toBe("file-unreadable");
  });

  test.each([
    "don’t;The short form of do not\nrain;The water that is falling from the sky in the autumn",
    "école;Le lieu de la classe et des enfants de la ville",
    "Tür;Der Eingang in den Garten und die Wohnung",
    "çay",
  ])("in UTF-8 with one accent is not taken for a code page: %j", async (text) => {
    expect(await fromBytes(text)).toEqual(readList(text));
  });

  test.each([
    ["Mac Roman", latin1("coraz\x97n\ncasa\nni\x96o\n"), ["corazón", "casa", "niño"]],
    [
      "Mac Roman, with clues",
      latin1("d\x92a;Lo contrario de la noche\nperro;Un animal dom\x8estico\n"),
      ["día=Lo contrario de la noche", "perro=Un animal doméstico"],
    ],
    [
      "Windows-1254, with no clues",
      latin1("kap\xfd\nkedi\nbal\xfdk\nelma\n"),
      ["kapı", "kedi", "balık", "elma"],
    ],
    ["UTF-16 with no mark", Buffer.from("cat\ndog\nhen", "utf16le"), ["cat", "dog", "hen"]],
    ["UTF-8 that begins like a picture", "BMW\ncafé", ["BMW", "café"]],
  ])("in %s is read", async (_name, bytes, expected) => {
    expect(brief(await fromBytes(bytes))).toEqual(expected);
  });

  test("in Windows-1254 is read as Turkish", async () => {
    const bytes = latin1("aðaç;Gövdesi ve dallarý olan bitki\nýþýk;Karanlýðý aydýnlatan bir þey\n");
    expect(brief(await fromBytes(bytes))).toEqual([
      "ağaç=Gövdesi ve dalları olan bitki",
      "ışık=Karanlığı aydınlatan bir şey",
    ]);
  });
});

describe("a workbook", () => {
  const cell = (at, text) => `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = (...table) =>
    table.map(
      (texts, y) =>
        `<row r="${y + 1}">${texts.map((text, x) => cell("ABC"[x] + (y + 1), text)).join("")}</row>`,
    );
  const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  function workbook(sheets, others = {}) {
    const each = (write) => Object.keys(sheets).map(write).join("");
    const parts = {
      "xl/workbook.xml": `<workbook xmlns:r="${RELATION}"><sheets>${each((name) => `<sheet name="${name}" r:id="${name}"/>`)}</sheets></workbook>`,
      "xl/_rels/workbook.xml.rels": `<Relationships>${each((name) => `<Relationship Id="${name}" Type="${RELATION}/worksheet" Target="${name}.xml"/>`)}</Relationships>`,
      ...others,
    };
    for (const [name, xml] of Object.entries(sheets))
      parts[`xl/${name}.xml`] = `<worksheet><sheetData>${xml.join("")}</sheetData></worksheet>`;
    return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
  }

  test("from LibreOffice reads as the CSV that it was made from", async () => {
    const [sheet, csv] = await Promise.all(
      ["clean.xlsx", "clean.csv"].map((name) => fromBytes(sample(name))),
    );
    expect(sheet.lists).toEqual(csv.lists);
  });

  test("gives a list for each sheet that holds words, and its commas divide nothing", async () => {
    const read = await fromBytes(
      workbook({ Pets: rows(["big, large"], ["cat"]), Empty: [], Birds: rows(["hen"]) }),
    );
    expect([outline(read), brief(read)]).toEqual([
      ["Pets: 2", "Birds: 1"],
      ["big, large", "cat", "hen"],
    ]);
  });

  test.each([
    ["unpacks past the limit", workbook({ A: rows(["cat"]) }, { "xl/more.xml": " ".repeat(MAX_FILE_BYTES) })],
    [
      "has a cell in the furthest corner",
      workbook({ A: [`<row r="1048576">${cell("XFD1048576", "cat")}</row>`] }),
    ],
  ])("that %s is too large", async (_name, bytes) => {
    expect(bytes.length).toBeLessThan(5000);
    expect((await fromBytes(bytes)).reason.code).toBe("file-too-large");
  });

  test("that is damaged anywhere gives rows or a reason", async () => {
    const whole = sample("clean.xlsx");
    await fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
        const read = await fromBytes(whole.with(at, byte));
        expect(read.ok ? "read" : read.reason.code).toMatch(
          /^(read|no-words|file-(workbook|not-text|too-large))$/,
        );
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

test("a row's problem is its own, or else its entry's, or else that it repeats", () => {
  const rows = [
    { word: "Don’t", clue: "", problem: { code: "quote-unclosed" } },
    { word: "R2D2", clue: "" },
    { word: " ", clue: "A pet" },
    { word: "don't", clue: "" },
    { word: "cat", clue: "" },
    { word: "tea", clue: "From a cafÃ©" },
    { word: "over the old garden wall", clue: "" },
  ];
  expect(problemsOf(rows, { ...ENGLISH, game: "jumble" }).map((reason) => reason?.code)).toEqual([
    "quote-unclosed",
    "not-in-alphabet",
    "word-missing",
    "word-repeated",
    undefined,
    "garbled",
    "too-long-for-jumble",
  ]);
});

test.each([
  ["en", ["Ice cream", "R2D2", "кот"], []],
  ["tr", ["kedi", "ağaç", "ışık", "niño"], []],
  ["de", ["Öl", "Tür", "Haus"], []],
  ["tr", ["göz", "süt"], ["tr-TR"]],
  ["es", ["café", "niño"], ["fr"]],
  ["fr", ["café", "l’école"], []],
  ["en", String(sample("as-written.txt")).trim().split("\n"), []],
  ["en", ["Wednesday", "café", "friend", "accommodation", "pronunciation"], []],
  ["en", ["freind", "café", "Wednesday"], []],
  ["de", ["Haus", "Maus", "Bär"], []],
  ["fr", ["table", "café", "maison", "chien"], []],
  ["en", ["città", "perché", "così", "gatto"], []],
  ["en", ["pão", "coração", "água", "gato"], []],
])("the language is %s for %j", (language, words, spoken) => {
  expect(languageOf(words, spoken, "en", dictionary)).toBe(language);
});

describe("fuzzing", () => {
  const seeded = { seed: 1, numRuns: 500 };
  const pieces = [
    ...'\n\n\n\r\t,,;|"":=–( )•',
    " - ",
    "1",
    "2. ",
    "Word",
    "Clue",
    "sep=;",
    "Week 3",
    "# ",
    "@",
    "@",
    "@",
    "@",
  ];

  const choices = fc.record(
    { layout: fc.constantFrom(...LAYOUTS), header: fc.boolean() },
    { requiredKeys: [] },
  );

  test("every word of any text is in a row, or is said to be left out", async () => {
    await fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }),
        choices,
        (parts, chosen) => {
          const name = (index) => `zq${"x".repeat(index)}z`;
          const text = parts.map((part, index) => (part === "@" ? name(index) : part)).join("");
          const read = readList(text, chosen);
          if (!read.ok) expect(read.reason.code).toBe("no-words");
          if (!read.ok || read.unusedColumns.length > 0) return;
          const kept = JSON.stringify([read.lists, read.header && read.top]);
          for (const each of text.match(/zqx*z/g) ?? []) expect(kept).toContain(each);
        },
      ),
      { ...seeded, numRuns: Number(process.env.READER_CASES ?? 3000) },
    );
  });

  test("any clues come back from a table with a header", async () => {
    const clue = fc
      .string({ unit: fc.constantFrom(...'ab1 ,;|\t"-:=é'), maxLength: 12 })
      .map((text) => text.trim());
    await fc.assert(
      fc.property(
        fc.array(clue, { minLength: 1 }),
        fc.constantFrom(..."\t,;|"),
        fc.boolean(),
        (clues, delimiter, quotes) => {
          const text = Papa.unparse([["Word", "Clue"], ...clues.map((each) => ["cat", each])], {
            delimiter,
            quotes,
          });
          expect(rowsOf(readList(text))).toEqual(
            clues.map((each, index) => ({ line: index + 2, word: "cat", clue: each })),
          );
        },
      ),
      seeded,
    );
  });

  test("any bytes give rows that can be checked, or a reason", async () => {
    await fc.assert(
      fc.asyncProperty(fc.uint8Array({ min: 1, maxLength: 200, size: "max" }), async (bytes) => {
        const read = await fromBytes(bytes);
        const reasons = read.ok ? problemsOf(rowsOf(read), ENGLISH).filter(Boolean) : [read.reason];
        for (const reason of reasons) expect(word(reason)).not.toMatch(/\p{Cc}|undefined/u);
      }),
      seeded,
    );
  });
});
