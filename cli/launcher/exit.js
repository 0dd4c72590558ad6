/** An expected end: its message, if any, is one line on standard error. */
export class Exit extends Error {
  /**
   * @param {number} status
   * @param {string} [message]
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * Ends the process for an error, without a stack trace. It goes by the fields, because the launcher and the
 * bundled command each have a copy of `Exit`.
 * @param {unknown} error
 */
export function reportExit(error) {
  const message = error instanceof Error ? error.message : String(error);
  if (message) console.error(`pocketword: ${message}`);
  process.exitCode = error instanceof Error && "status" in error ? Number(error.status) : 1;
}
