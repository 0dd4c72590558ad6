import { z } from "@hono/zod-openapi";
import type { BodyOf, Deal } from "../../shared/api/operations.ts";
import { PROBLEM_STATUS, type ProblemCode } from "../../shared/api/problem.ts";
import { type Game, ID_PATTERN } from "../../shared/engine/game.ts";
import { HINT_RESULTS } from "../../shared/engine/hints.ts";
import type { Move, Puzzle } from "../../shared/engine/model.ts";
import { ACTIONS, puzzleShape } from "../../shared/engine/parse.ts";
import { LEVELS, STATUSES } from "../../shared/engine/rules.ts";
import { Either, type Fields, type Shape } from "../../shared/engine/shape.ts";
import { shapesOf } from "../../shared/games/parsers.ts";
import { GAME_NAMES, GAME_TITLES, rulesOf } from "../../shared/games/registry.ts";
import { RIDDLE_TEXT_SHAPE } from "../../shared/games/riddle/without-rows.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { MAX_WRITTEN } from "../../shared/words/parse.ts";
import type { Checked } from "../http/body.ts";
import { PROBLEM_CAUSES } from "../http/problem-causes.ts";
import { IDLE_DAYS } from "../objects/expiry.ts";

function toSchema(shape: Shape): z.ZodType {
  if (shape === "string") return z.string();
  if (shape === "string|null") return z.string().nullable();
  if (shape === "integer") return z.int();
  if (shape === "boolean") return z.boolean();
  if (shape instanceof Set) return z.enum([...shape]);
  if (shape instanceof Either) return z.union(shape.shapes.map(toObjectSchema));
  if (Array.isArray(shape)) return z.array(z.compile(toSchema(shape[0])));
  return toObjectSchema(shape);
}

function toObjectSchema(fields: Fields): z.ZodObject {
  const entries = Object.entries(fields).map(([key, shape]) =>
    key.endsWith("?") ? [key.slice(0, -1), toSchema(shape).optional()] : [key, toSchema(shape)],
  );
  return z.strictObject(Object.fromEntries(entries));
}

/** One of several kinds of object. They are made from the engine's shapes, which have no type of their own. */
function oneOf<Value>(kinds: z.ZodObject[]): Checked<Value> {
  return z.union(kinds) as z.ZodType as Checked<Value>;
}

const games = GAME_NAMES.map((game) => {
  const rules = rulesOf(game);
  const name = GAME_TITLES[game].replaceAll(" ", "");
  const results = new Set(Object.keys(rules.results));
  const { move, wordMove, letterMove } = shapesOf(game);
  const kinds = Object.entries({
    Move: move,
    ...(wordMove && { WordMove: wordMove }),
    ...(letterMove && { LetterMove: letterMove }),
  });
  return {
    game,
    name,
    puzzle: toObjectSchema(puzzleShape(game)).openapi(`${name}Puzzle`),
    moves: kinds.map(([kind, shape]) => toObjectSchema(shape).openapi(`${name}${kind}`)),
    judgedMoves: kinds.map(([kind, shape]) =>
      toObjectSchema({ ...shape, result: results }).openapi(`${name}Judged${kind}`),
    ),
    view: toObjectSchema(shapesOf(game).view).openapi(`${name}View`),
  };
});

/** Only the game knows whether a hint needs a target, so its rules refuse one that is missing or stray. */
const targets = GAME_NAMES.flatMap((game) => Object.entries(shapesOf(game).target));
const ACTION_SHAPE: Fields = {
  action: new Set(ACTIONS),
  ...Object.fromEntries(targets.map(([name, shape]) => [`${name}?`, shape])),
};
const Action = toObjectSchema(ACTION_SHAPE).openapi("Action", {
  description:
    "`clue` and `reveal` are hints, and cost no guess. A word has one clue and two reveals. A hint in a riddle needs `row`, and no other action takes it. In a climb a hint is for the current step, a reveal costs a life, and `view.clues` tells how many clues are left.",
});
const JudgedAction = toObjectSchema({
  ...ACTION_SHAPE,
  result: new Set(["gave-up", ...Object.values(HINT_RESULTS)]),
}).openapi("JudgedAction");

export const IdSchema = z
  .string()
  .regex(ID_PATTERN, "must be 16 to 64 of the characters A-Z a-z 0-9 _ -")
  .describe("16 to 64 of `A-Za-z0-9_-`. Whoever has it can read, play and delete the game");
export const DateSchema = z.string().openapi({ format: "date" });
export const DailyDateSchema = z.string().openapi({ pattern: "^(\\d{4}-\\d\\d-\\d\\d|today)$" });
export const MomentSchema = z
  .strictObject({
    date: DateSchema.describe("The player's own calendar date"),
    at: z.string().openapi({ format: "date-time", description: "The instant, with its zone" }),
  })
  .openapi("Moment");
export const PuzzleSchema = oneOf<Puzzle>(games.map(({ puzzle }) => puzzle)).openapi("Puzzle", {
  description:
    "Outside a riddle a `word` may be a phrase, with single spaces, hyphens and apostrophes between its letters. " +
    "Those are filled places of `board` or `slots` from the start, and are no part of a `scramble`. " +
    "A `scramble` that is left out is made by the server, and a `language` is told from the letters. " +
    "With `accents`, which only a Spanish or French In And Out takes, a base letter stands for its accented forms, and the `view` has the field too. " +
    `\`written\` is the word as its author typed it, in up to ${MAX_WRITTEN} characters. It is shown when the game ends, and in Spell its accents, apostrophes and hyphens have to be matched. ` +
    "A climb has 1 to 50 `steps`, each an In And Out or a Jumble, and its `language` and `accents` hold for them all.\n\n" +
    "A move's `to` counts a phrase's separators, so `it's` begins as `[null, null, \"'\", null]`. " +
    "With `accents`, `board` holds the word's real letters, while `moves`, `usedIn` and `usedOut` hold base letters. " +
    "A sealed game hides `written` as it does `word`, and hides `clue` until the `clue` move.\n\n" +
    "Each of a riddle's `rows` is one word, and may have its own `scramble` and `clue`. " +
    "`circled` counts the row's slots from 0, and all the circled letters together must be exactly the letters of the `answer`. " +
    "The answer may hold spaces, and any punctuation but `_`.",
});

const DealSchema = z
  .strictObject({
    game: z.enum(GAME_NAMES),
    level: z.enum(LEVELS).optional().describe("`normal` if left out"),
    date: DailyDateSchema.optional().describe(
      "That date's daily, in place of a level. `today` is the date in UTC",
    ),
    language: z.enum(LANGUAGES).optional().describe("`en` if left out. The riddle is dealt only in `en`"),
  })
  .openapi("Deal");

const RiddleWithoutRows = toObjectSchema(RIDDLE_TEXT_SHAPE).openapi("RiddleWithoutRows", {
  description:
    "The server chooses the rows from the words of `language`. Give it: an answer of plain letters is otherwise taken as English. The answer has 1 to 24 letters and no digits. If no rows can hold it, the reason `letters-uncovered` names the `letters`.",
});
const ownPuzzles = [...games.map(({ puzzle }) => puzzle), RiddleWithoutRows];

export const NewGameSchema = oneOf<BodyOf<"createGame">>([DealSchema, ...ownPuzzles]);

export const OpenGameSchema: Checked<BodyOf<"putGame">> = z.strictObject({
  puzzle: oneOf<Puzzle>(ownPuzzles).describe("A `Puzzle`, or a riddle without `rows`"),
  date: DailyDateSchema.optional().describe(
    "Says that the puzzle is that date's daily, and gets 400 if it is not. Give the puzzle's `language` and `accents` too, since plain letters are taken as English. `today` is the date in UTC",
  ),
  keepDays: z
    .int()
    .min(1)
    .max(IDLE_DAYS)
    .optional()
    .describe(`How long it is kept after its last move, if not ${IDLE_DAYS} days`),
});

export const MovesSchema = z
  .array(z.compile(oneOf<Move>([...games.flatMap(({ moves }) => moves), Action])))
  .describe(
    "`from` is a tray position, `to` a slot and `row` a riddle's row, each counted from 0. `word` guesses a whole row, whatever its case, spaces and punctuation. In a Jumble, `accents` beside it leaves the word's accents unjudged. In Spell it is a try of up to 90 characters, which is kept as typed. A climb takes the moves of its `view.currentGame`",
  );

export const BatchSchema: Checked<BodyOf<"playMoves">> = z
  .strictObject({
    base: z
      .int()
      .min(0)
      .optional()
      .describe("The position of the first move, from 0. With it the request is safe to repeat"),
    moves: MovesSchema,
    finished: MomentSchema.optional(),
  })
  .openapi("Batch", {
    description:
      "`finished` says when these moves ended an open game or a daily, by the device's own clock, and the game then holds it. Of two, the earlier stands. It is ignored on any other game, and unless the request succeeds and reaches the game's last move. The game gives `at` back in UTC.",
  });

export const GameSchema = oneOf<Game>(
  games.map(({ game, name, judgedMoves, view, puzzle }) =>
    z
      .strictObject({
        id: IdSchema,
        game: z.enum([game]),
        language: z.enum(LANGUAGES),
        sealed: z.boolean().describe("Whether the server keeps the puzzle to itself until the game ends"),
        date: DateSchema.optional().describe("A daily's date"),
        status: z.enum(STATUSES),
        finished: MomentSchema.optional(),
        mistakes: z.int().describe("How many of the moves were mistakes"),
        hints: z.int().describe("How many clues and reveals were taken"),
        moves: z.array(z.union([...judgedMoves, JudgedAction])),
        view,
        puzzle: puzzle.optional(),
        meaning: z
          .string()
          .optional()
          .describe(
            "What the word means, if that is known. A riddle has a line `word: meaning` for each row, and a climb one for its last word. In those and in a race, a word's own `clue` stands for its meaning",
          ),
        share: z
          .string()
          .optional()
          .describe(
            "The app's text for a chat, in English: a heading, the result, a grid and a link to the same puzzle",
          ),
      })
      .openapi(`${name}Game`),
  ),
).openapi("Game", {
  description:
    "`game` tells which kind it is. `view` is what the player sees. `puzzle` is there only when the game is open or over, and in a race only when the whole race is over. `meaning` and `share` come when the game, and any race that it is part of, is over.\n\n" +
    "In a climb's view, `step` counts from 0 and stays on the last step at the top. `gold` is empty except in OUT, and `current.guessesLeft` is the climb's `lives`. `climbed` lists each solved step, with how many `moves` it took and the `lives` that were left.",
});

const ReasonSchema = z.looseObject({ code: z.string() }).openapi("Reason", {
  description:
    "What `detail` says, as data: a stable `code`, with its parameters as further fields. Codes may be added, so show `detail` for one that you do not know. A malformed request has no reason. A parameter that echoes input is cut to 48 characters, with invisible ones written as `U+001B`. No reason holds anything that a sealed game hides.",
});

export const ProblemSchema = z
  .strictObject({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z
      .enum(Object.keys(PROBLEM_STATUS) as ProblemCode[])
      .openapi({ "x-enum-descriptions": PROBLEM_CAUSES }),
    detail: z.string().describe("Names the field and the cause. Its wording may change, unlike `code`"),
    reason: ReasonSchema.optional(),
    game: GameSchema.optional(),
  })
  .openapi("Problem", {
    description: "An error, as in RFC 9457. A 409 or 422 about moves holds the current `game`.",
  });

export function isDeal(body: object): body is Deal {
  return Object.keys(body).every((field) => Object.hasOwn(DealSchema.shape, field));
}
