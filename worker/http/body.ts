import type { z } from "@hono/zod-openapi";
import { ProblemError } from "./problem.ts";
import { validate } from "./validate.ts";

export const MAX_BODY_BYTES = 256 * 1024;

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

/** Reads JSON whatever the Content-Type says, since a bare `curl -d` calls it a form. */
export async function readBody<Schema extends z.ZodType>(
  request: Request,
  schema: Schema,
): Promise<z.output<Schema>> {
  const bytes = await readBytes(request);
  return validate(schema, parseJson(bytes), bytes.byteLength);
}

function parseJson(bytes: ArrayBuffer): unknown {
  if (bytes.byteLength === 0)
    throw new ProblemError("invalid-request", "The body is empty, and must be JSON");
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? error.message.toWellFormed() : "it is not UTF-8";
    throw new ProblemError("invalid-request", `The body is not JSON: ${cause}`);
  }
}

async function readBytes(request: Request): Promise<ArrayBuffer> {
  const length = request.headers.get("content-length");
  if (length !== null && Number(length) <= MAX_BODY_BYTES) return request.arrayBuffer();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    size += chunk.byteLength;
    if (size > MAX_BODY_BYTES)
      throw new ProblemError("too-large", `A body may have ${MAX_BODY_BYTES} bytes at most`);
    chunks.push(chunk);
  }
  return new Blob(chunks).arrayBuffer();
}
