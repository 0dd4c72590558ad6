import type { IncomingMessage } from "node:http";

/**
 * Twice the Worker's limit, so that a body that is only a little too large gets the Worker's refusal, which states that
 * limit.
 */
const MAX_BYTES = 512 * 1024;

/**
 * The whole body, or nothing if it is too large. The runtime hangs up after refusing a body that it has not
 * read, and its reply would be lost if the front were still writing. So a body goes to it in one piece.
 */
export async function readBody(request: IncomingMessage): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    // The rest is read all the same: a sender may not look for a reply until it has sent everything.
    if (size <= MAX_BYTES) chunks.push(chunk);
  }
  return size <= MAX_BYTES ? Buffer.concat(chunks) : undefined;
}
