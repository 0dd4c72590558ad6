import { fail, type Result } from "../../shared/failure.ts";
import { same } from "../../shared/log.ts";
import { isObject } from "../../shared/shape.ts";
import type { Library } from "../storage/library.ts";
import { mergeGuest } from "../storage/merge.ts";
import type { GameRecord } from "../storage/record.ts";
import { makePortable, parsePortable } from "./portable.ts";

const MAX_MEGABYTES = 50;

/** JSON with one game a line, so that it stays readable in an editor. */
export function makeExport(records: GameRecord[], now: Date): string {
  const games = records
    .filter(({ moves }) => moves.length > 0)
    .map((record) => JSON.stringify(makePortable(record)));
  return `{"app":"pocketword","format":1,"exportedAt":"${now.toISOString()}","games":[\n${games.join(",\n")}\n]}\n`;
}

export async function parseExport(file: Blob): Promise<Result<{ records: GameRecord[] }>> {
  const refuse = (detail: string): Result<never> => fail("invalid-request", detail);
  if (file.size > MAX_MEGABYTES * 1e6)
    return refuse(`The file is too large: the limit is ${MAX_MEGABYTES} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decode(bytes);
  const looksOurs = /"app"\s*:\s*"pocketword"/.test(text ?? new TextDecoder().decode(bytes));
  if (text?.trim() === "") return refuse("The file is empty");
  if (!looksOurs) return refuse("This is not a Pocketword export");
  if (text === undefined)
    return refuse("The file was saved in another text encoding: it must be UTF-8 or UTF-16");
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    return refuse("The file is damaged or cut short: it is not valid JSON");
  }
  if (!isObject(json) || json.app !== "pocketword") return refuse("This is not a Pocketword export");
  if (typeof json.format === "number" && json.format > 1)
    return refuse("The file is from a newer Pocketword: update this one first");
  if (json.format !== 1 || !Array.isArray(json.games))
    return refuse("The file is damaged: its format or its list of games is missing");
  const records: GameRecord[] = [];
  for (const game of json.games) {
    const parsed = parsePortable(game);
    if (!parsed.ok) return refuse(`The file is damaged at game ${records.length + 1}: ${parsed.detail}`);
    records.push(parsed.record);
  }
  return { ok: true, records };
}

/** Editors save as UTF-8 or UTF-16, with or without a byte order mark. The first character is ASCII. */
function decode(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  const bigEndian = first === 0xfe || first === 0;
  const encoding = bigEndian ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8";
  try {
    // As a stream, so that a file cut inside a character is reported as cut.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}

/** Merges as sync does, in one transaction. Gives how many games were new or longer. */
export function importRecords(library: Library, incoming: GameRecord[]): Promise<Result<{ added: number }>> {
  return library.change(async (records) => {
    const puzzles = new Map<string, GameRecord["puzzle"]>();
    for (const [index, { id, puzzle }] of incoming.entries()) {
      const known = puzzles.get(id) ?? (await records.get(id))?.puzzle ?? puzzle;
      if (!same(known, puzzle))
        return fail("conflict", `The file is damaged at game ${index + 1}: its id belongs to another puzzle`);
      puzzles.set(id, puzzle);
    }
    const added = new Set<string>();
    const put = (record: GameRecord): void => {
      added.add(record.id);
      records.put(record);
    };
    for (const record of incoming) await mergeGuest({ get: records.get, put }, record);
    return { ok: true, added: added.size };
  });
}
