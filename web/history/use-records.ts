import { useEffect, useState } from "preact/hooks";
import { library, onWrittenElsewhere } from "../app/device.ts";
import type { GameRecord } from "../storage/record.ts";

/** Every game with a move, kept up to date. It is undefined until they have been read. */
export function useRecords(): GameRecord[] | undefined {
  const [records, setRecords] = useState<GameRecord[]>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const read = async (): Promise<void> =>
      setRecords((await library.find()).filter(({ moves }) => moves.length > 0));
    void read();
    // Syncing a backlog writes hundreds of times in a row.
    const readSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(read, 300);
    };
    const stops = [library.subscribe(readSoon), onWrittenElsewhere(readSoon)];
    return () => {
      for (const stop of stops) stop();
      clearTimeout(timer);
    };
  }, []);
  return records;
}
