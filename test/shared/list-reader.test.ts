import { readdirSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { describe as word } from "../../shared/api/english.ts";
import { languageOf, problemsOf } from "../../shared/lists/check.ts";
import { MAX_FILE_BYTES, readListFile } from "../../shared/lists/file.ts";
import { parseEntry } from "../../shared/lists/list.ts";
import { MAX_ROWS, readList } from "../../shared/lists/read.ts";

const ENGLISH = { game: "in-and-out", language: "en" };
const sample = (name) => readFileSync(`test/cases/lists/${name}`);
const fromBytes = (bytes, name = "words.csv") => readListFile(new File([bytes], name));
const brief = ({ rows }) =>
  rows.map(({ word, clue, problem }) => `${word}${clue && `=${clue}`}${problem ? `!${problem.code}` : ""}`);

const GOOD = readdirSync("test/cases/lists").filter((name) => !/^\.|^bad/.test(name));
describe.each([
  ["as it is", (text) => text],
  ["with CR line ends", (text) => text.replace(/\r?\n/g, "\r")],
  ["as UTF-16LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["as UTF-16BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["as Windows-1252", (text) => Buffer.from(text.replace("\ufeff", "").replace("’", "\x92"), "latin1")],
])("a sample %s", (_name, save) => {
  test.each(GOOD)("%s is the expected list", async (name) => {
    const { rows } = await fromBytes(save(String(sample(name))));
    expect(problemsOf(rows, ENGLISH).filter(Boolean)).toEqual([]);
    const lines = rows.map((row) => `${Object.values(parseEntry(row, ENGLISH).entry).join("\t")}\n`);
    expect(lines.join("")).toBe(String(sample("expected.tsv")));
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
  ["cat,noun,kedi\ndog,noun,köpek", ["cat=noun, kedi!extra-cells", "dog=noun, köpek!extra-cells"]],
  [
    "#REF!,cat,A pet\n2,dog,It barks\n3,hen,It lays",
    ["#REF!=cat, A pet!extra-cells", "dog=It barks", "hen=It lays"],
  ],
  ["1,cat,1,A pet\n2,dog,1,It barks", ["cat=1, A pet!extra-cells", "dog=1, It barks!extra-cells"]],
  ["big: large, huge, vast", ["big=large, huge, vast"]],
  ["cat, dog", ["cat=dog!clue-or-word"]],
  ["cat dog hen pig", ["cat dog hen pig!phrase-or-words"]],
  ['"once upon a time"', ["once upon a time"]],
  ['cat,"A pet\ndog,"It barks"', ['cat="A pet!quote-unclosed', "dog=It barks"]],
  ["tea,From a cafÃ©\ndog,It barks", ["tea=From a cafÃ©!garbled", "dog=It barks"]],
])("%j loses nothing, and points out what is in doubt", (text, expected) => {
  expect(brief(readList(text))).toEqual(expected);
});

test("what is not taken as a word is given back, and rows keep their lines", () => {
  expect(readList('Week 12,,\n\nWord,Level,Clue\ncat,2,"A\npet"\n\ndog,1,')).toEqual({
    ok: true,
    title: "Week 12",
    rows: [
      { line: 4, word: "cat", clue: "A pet" },
      { line: 7, word: "dog", clue: "" },
    ],
    skipped: [
      { line: 1, text: "Week 12", as: "title", word: "Week 12", clue: "" },
      { line: 3, text: "Word, Level, Clue", as: "header", word: "Word", clue: "Level, Clue" },
    ],
    unusedColumns: ["Level"],
  });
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

test("the longest lines of dashes are read in time", () => {
  const before = process.cpuUsage();
  expect(readList(`${"a–".repeat(9_900)}\n`.repeat(50)).rows).toHaveLength(50);
  // A search that looks to the line's end from each dash takes four times this.
  expect(process.cpuUsage(before).user).toBeLessThan(4e6);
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
    ["file-not-text", "a.txt", Buffer.from("cat\ndog", "utf16le")],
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

  test("in a Mac's code page is not split where an accent became a dash", async () => {
    const { rows } = await fromBytes(latin1("coraz\x97n\ncasa\nni\x96o\n"));
    expect(rows.map(({ problem }) => problem?.text)).toEqual(["coraz—n", undefined, "ni–o"]);
  });

  test("in Windows-1254 is read as Turkish", async () => {
    const bytes = latin1("aðaç;Gövdesi ve dallarý olan bitki\nýþýk;Karanlýðý aydýnlatan bir þey\n");
    expect(brief(await fromBytes(bytes))).toEqual([
      "ağaç=Gövdesi ve dalları olan bitki",
      "ışık=Karanlığı aydınlatan bir şey",
    ]);
  });

  test("in a code page that is guessed wrongly has each accented line pointed out", async () => {
    const macRoman = latin1(
      "d\x92a;Lo contrario de la noche\ncasa;Donde vives\nperro;Un animal dom\x8estico\n",
    );
    const { rows } = await fromBytes(macRoman);
    expect(rows.map(({ problem }) => problem?.code)).toEqual(["garbled", undefined, "garbled"]);
  });
});

test("a row's problem is its own, or else its entry's, or else that it repeats", () => {
  const rows = [
    { word: "Don’t", clue: "", problem: { code: "quote-unclosed" } },
    { word: "R2D2", clue: "" },
    { word: " ", clue: "A pet" },
    { word: "don't", clue: "" },
    { word: "cat", clue: "" },
  ];
  expect(problemsOf(rows, ENGLISH).map((reason) => reason?.code)).toEqual([
    "quote-unclosed",
    "not-in-alphabet",
    "word-missing",
    "word-repeated",
    undefined,
  ]);
});

test.each([
  ["en", ["Ice cream", "R2D2", "кот"], []],
  ["tr", ["kedi", "ağaç", "ışık", "niño"], []],
  ["de", ["Öl", "Tür", "Haus"], []],
  ["tr", ["göz", "süt"], ["tr-TR"]],
  ["es", ["café", "niño"], ["fr"]],
  ["fr", ["café", "l’école"], []],
])("the language is %s for %j", (language, words, spoken) => {
  expect(languageOf(words, spoken)).toBe(language);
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
    "@",
    "@",
    "@",
    "@",
  ];

  test("every word of any text is in a row, or is said to be left out", async () => {
    await fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }), (parts) => {
        const name = (index) => `zq${"x".repeat(index)}z`;
        const text = parts.map((part, index) => (part === "@" ? name(index) : part)).join("");
        const read = readList(text);
        if (!read.ok) expect(read.reason.code).toBe("no-words");
        if (!read.ok || read.unusedColumns) return;
        for (const each of text.match(/zqx*z/g) ?? []) expect(JSON.stringify(read)).toContain(each);
      }),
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
          expect(readList(text).rows).toEqual(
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
        const reasons = read.ok ? problemsOf(read.rows, ENGLISH).filter(Boolean) : [read.reason];
        for (const reason of reasons) expect(word(reason)).not.toMatch(/\p{Cc}|undefined/u);
      }),
      seeded,
    );
  });
});
