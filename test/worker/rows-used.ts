import { runInDurableObject } from "cloudflare:test";

/**
 * A table's rows as its cursors count them, which is how they are billed: `total_changes()` leaves out indexes.
 * Key-value rows and the alarm have no cursor, so their writes are the changes that no cursor made.
 */
export async function rowsUsed(object, action) {
  const inObject = (look) => runInDurableObject(object, (_, { storage }) => look(storage.sql));
  const used = { read: 0, written: 0 };
  const cursors = [];
  const total = (exec) => exec("SELECT total_changes() AS rows").one().rows;
  await inObject((sql) => {
    const exec = sql.exec.bind(sql);
    used.written -= total(exec);
    sql.exec = (...query) => {
      const before = total(exec);
      cursors.push(exec(...query));
      used.written -= total(exec) - before;
      return cursors.at(-1);
    };
  });
  await action();
  await inObject((sql) => {
    delete sql.exec;
    used.written += total(sql.exec.bind(sql));
    for (const { rowsRead, rowsWritten } of cursors) {
      used.read += rowsRead;
      used.written += rowsWritten;
    }
  });
  return used;
}
