import { useEffect, useState } from "preact/hooks";
import { library, onWritten } from "../app/device.ts";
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
    const stop = onWritten(() => {
      clearTimeout(timer);
      timer = setTimeout(read, 300);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return records;
}
