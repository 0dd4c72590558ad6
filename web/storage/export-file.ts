import { fail, type Result } from "../../shared/api/failure.ts";
import type { Reason } from "../../shared/api/reasons.ts";
import { isObject } from "../../shared/engine/shape.ts";
import { parseList, type WordList } from "../../shared/lists/list.ts";
import { savedFields } from "../../shared/saved/game.ts";
import { parseSavedGame } from "../../shared/saved/parse.ts";
import { type MadePuzzle, parseMadePuzzle } from "../../shared/saved/puzzle.ts";
import { type GameRecord, isInHistory } from "./records.ts";

/** This is about 240,000 games. A phone has to hold the file's text and the parsed games in memory at once. */
const MAX_MEGABYTES = 200;
const BATCH = 250;

/** Each game gets one line, so that an export stays readable in an editor. */
function exportLines(records: GameRecord[]): string[] {
  return records.filter(isInHistory).map((record) => JSON.stringify(savedFields(record)));
}

type Draft = { parts: (Blob | string)[]; bytes: number };

const TAIL = "\n]}\n";

/** What the player has made, the oldest first. */
export interface Made {
  lists: WordList[];
  puzzles: MadePuzzle[];
}

function head(now: Date, made: Partial<Made>): Blob {
  const fields = Object.entries(made)
    .filter(([, items]) => items.length > 0)
    .map(([name, items]) => `"${name}":[\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n],`)
    .join("");
  return new Blob([
    `{"app":"pocketword","format":1,"exportedAt":"${now.toISOString()}",${fields}"games":[\n`,
  ]);
}

/**
 * Writes a history as one or more complete exports, each within the size that an import accepts. The first file has
 * the lists and puzzles.
 */
export class ExportWriter {
  readonly #now: Date;
  readonly #room: number;
  readonly #files: Draft[] = [];
  /** How many of the written games have a move. */
  games = 0;

  constructor(now: Date, made: Partial<Made>, maxBytes = MAX_MEGABYTES * 1e6) {
    this.#now = now;
    this.#room = maxBytes - TAIL.length;
    if (made.lists?.length || made.puzzles?.length) this.#begin(made);
  }

  add(records: GameRecord[]): void {
    const lines = exportLines(records);
    if (lines.length === 0) return;
    const part = new Blob([lines.join(",\n")]);
    const last = this.#files.at(-1);
    const file = last && last.bytes + part.size + 2 <= this.#room ? last : this.#begin({});
    const comma = file.parts.length > 1 ? ",\n" : "";
    file.parts.push(comma, part);
    file.bytes += comma.length + part.size;
    this.games += records.filter(({ moves }) => moves.length > 0).length;
  }

  files(): Blob[] {
    return this.#files.map(({ parts }) => new Blob([...parts, TAIL]));
  }

  #begin(made: Partial<Made>): Draft {
    const start = head(this.#now, made);
    const file = { parts: [start], bytes: start.size };
    this.#files.push(file);
    return file;
  }
}

export type ExportRead = Result<Made>;

/** Parses one of an export's optional arrays, and drops exact repeats. A failure has that `code` and the item's index. */
function parseEach<Parsed>(
  path: keyof Made,
  code: "in-exported-list" | "in-puzzle",
  parse: (input: unknown) => Result<Parsed>,
  given: unknown = [],
): Result<{ items: Parsed[] }> {
  if (!Array.isArray(given)) return fail("invalid-request", { code: "wrong-type", path, wanted: "list" });
  const items = new Map<string, Parsed>();
  for (const [index, each] of given.entries()) {
    const parsed = parse(each);
    if (!parsed.ok) return fail("invalid-request", { code, index, cause: parsed.reason });
    items.set(JSON.stringify(parsed), parsed);
  }
  return { ok: true, items: [...items.values()] };
}

/**
 * Passes the games to `onBatch` a batch at a time, and returns the lists and puzzles. The caller must store nothing
 * until this has succeeded.
 */
export async function parseExport(
  file: Blob,
  onBatch: (records: GameRecord[], total: number) => void,
): Promise<ExportRead> {
  const refuse = (reason: Reason): Result<never> => fail("invalid-request", reason);
  if (file.size > MAX_MEGABYTES * 1e6) return refuse({ code: "file-too-large", megabytes: MAX_MEGABYTES });
  if (file.size === 0) return refuse({ code: "file-empty" });
  const decoder = await import("../../shared/decode.ts").catch(() => undefined);
  if (!decoder) return refuse({ code: "reader-missing" });
  const text = decoder.decode(new Uint8Array(await file.arrayBuffer()));
  if (text.trim() === "") return refuse({ code: "file-empty" });
  if (!/"app"\s*:\s*"pocketword"/.test(text)) return refuse({ code: "not-an-export" });
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    return refuse({ code: "file-not-json" });
  }
  if (!isObject(json) || json.app !== "pocketword") return refuse({ code: "not-an-export" });
  if (typeof json.format === "number" && json.format > 1) return refuse({ code: "file-newer" });
  if (json.format !== 1 || !Array.isArray(json.games)) return refuse({ code: "file-incomplete" });
  const batch: GameRecord[] = [];
  for (const [index, game] of json.games.entries()) {
    const parsed = parseSavedGame(game);
    if (!parsed.ok) return refuse({ code: "in-exported-game", index, cause: parsed.reason });
    if (batch.push(parsed.game) === BATCH || index === json.games.length - 1)
      onBatch(batch.splice(0), json.games.length);
  }
  const lists = parseEach("lists", "in-exported-list", parseList, json.lists);
  if (!lists.ok) return lists;
  const puzzles = parseEach("puzzles", "in-puzzle", parseMadePuzzle, json.puzzles);
  if (!puzzles.ok) return puzzles;
  return {
    ok: true,
    lists: lists.items.map(({ list }) => list),
    puzzles: puzzles.items.map(({ puzzle }) => puzzle),
  };
}
