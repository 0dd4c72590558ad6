import { z } from "@hono/zod-openapi";
import type { ListInput } from "../shared/api/operations.ts";
import { LIST_GAMES, MAX_ENTRIES, type WordList } from "../shared/lists/list.ts";
import { MAX_TITLE_LENGTH } from "../shared/people/title.ts";
import { LANGUAGES } from "../shared/words/alphabets.ts";
import { MAX_WRITTEN } from "../shared/words/parse.ts";
import type { Checked } from "./http/body.ts";

export const Title = z
  .string()
  .describe(`1 to ${MAX_TITLE_LENGTH} characters, which are checked as a name's are`);

const EntrySchema = z
  .strictObject({
    word: z.string(),
    written: z
      .string()
      .optional()
      .describe(`The word as its author typed it, to be shown. At most ${MAX_WRITTEN} characters`),
    clue: z.string().optional(),
  })
  .openapi("Entry");

const FIELDS = {
  title: Title,
  game: z.enum(LIST_GAMES),
  language: z.enum(LANGUAGES),
  showClues: z.boolean().describe("Whether each clue shows from the start, at no cost"),
  entries: z.array(z.compile(EntrySchema)).describe(`1 to ${MAX_ENTRIES}, with no word twice`),
};

export const ListSchema: Checked<WordList> = z
  .strictObject(FIELDS)
  .openapi("List", { description: "Someone's words and clues, as a source of puzzles." });

export const NewListSchema: Checked<ListInput> = z
  .strictObject({
    ...FIELDS,
    language: FIELDS.language.optional().describe("`en` if left out"),
    showClues: FIELDS.showClues.optional(),
  })
  .openapi("NewList");
