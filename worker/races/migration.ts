import type { Level } from "../../shared/engine/rules.ts";
import type { RaceGame, RaceSettings } from "../../shared/people/race.ts";
import type { RaceRecord } from "./record.ts";

type Progress = Pick<RaceRecord, "index" | "round" | "deck" | "had" | "earlier">;

/** Only a party had `party`, which also held its `showClues`, `firstLate`, `ranks` and `nextAt`. */
interface Format1 extends Omit<RaceRecord, "format" | "isParty" | "settings" | keyof Progress> {
  format: 1;
  level: Level;
  party?: Progress & Pick<RaceSettings, "seats" | "rounds" | "seconds" | "list">;
}

const PLAIN_RACE = { seats: 8, rounds: 1, seconds: 600, index: 1, round: 1, deck: [], had: [], earlier: {} };

/** Reads a round's row in any format. A plain race that was over in format 1 gets its ranks in `Race.catchUp`. */
export function readRecord(storage: SyncKvStorage, key: string): RaceRecord | undefined {
  const stored = storage.get<RaceRecord | Format1>(key);
  if (stored?.format !== 1) return stored;
  const { level, party, ...record } = stored;
  const { seats, rounds, seconds, list, ...progress }: Format1["party"] = party ?? PLAIN_RACE;
  const { game, language } = record.puzzle;
  const settings = { game: game as RaceGame, level, language, seats, rounds, seconds, ...(list && { list }) };
  return { ...record, ...progress, format: 2, isParty: party !== undefined, settings };
}
