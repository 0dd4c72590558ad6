// Miniflare is made for development: it believes any header, and has routes of its own. So it stays on loopback,
// and this server stands where Cloudflare's edge would.
import { once } from "node:events";
import { Agent, createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { Readable } from "node:stream";
import { createProxyServer, proxyUpgrade } from "httpxy";
import { readBody } from "./body.ts";
import type { Disk } from "./disk.ts";
import { listen } from "./listen.ts";
import { refuse } from "./problem.ts";
import type { Runtime } from "./runtime.ts";
import { vouchedHeaders } from "./sender.ts";
import type { Traffic } from "./traffic.ts";

/**
 * A client must close an idle connection before its server does. So the first outlasts Caddy's 2 minutes, and the
 * second is below the runtime's 5 seconds.
 */
const KEEP_FOR_SENDER_MS = 130_000;
const KEEP_TO_RUNTIME_MS = 2000;
/** Further requests wait here. Under overload the runtime would take them all, run out of files, and crash. */
const MAX_AT_RUNTIME = 128;
/** The runtime skips an unread body of this size, and keeps the connection. */
const SMALL_BODY_BYTES = 16 * 1024;
/** Cloudflare's limit. */
const MAX_HEADER_BYTES = 128 * 1024;

interface FrontOptions {
  port: number;
  host: string;
  trustProxy: boolean;
  runtime: Runtime;
  disk: Disk;
  traffic: Traffic;
}

function pathOf({ url = "" }: IncomingMessage): string {
  return URL.parse(`http://front${url}`)?.pathname ?? "";
}

/** HTTP lets a sender write a whole URL for the path, which the proxy would take for a page's name. */
function dropOrigin(request: IncomingMessage): void {
  request.url = request.url?.replace(/^https?:\/\/[^/?]*\/?/i, "/");
}

function isMiniflaresOwn(request: IncomingMessage): boolean {
  return pathOf(request).startsWith("/cdn-cgi/");
}

export async function startFront({ port, host, trustProxy, runtime, disk, traffic }: FrontOptions): Promise<{
  url: string;
  stop(): Promise<void>;
}> {
  const agent = new Agent({ keepAlive: true, timeout: KEEP_TO_RUNTIME_MS, maxSockets: MAX_AT_RUNTIME });
  const proxy = createProxyServer({ agent });

  function forward(request: IncomingMessage, send: (target: string) => Promise<unknown>): Promise<void> {
    request.headers = vouchedHeaders(request.headers, request.socket.remoteAddress ?? "", trustProxy);
    return traffic.carry(request, async () => {
      const target = await runtime.origin();
      // The sender may have left during a restart.
      if (!request.socket.destroyed) await send(target);
    });
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (isMiniflaresOwn(request)) return void response.writeHead(404).end();
    if (pathOf(request) === "/api/v1/health" && !(await disk.isWritable())) {
      return refuse(response, "unavailable", "The server cannot write to its disk");
    }
    const body = await readBody(request);
    if (!body) return refuse(response, "too-large", "The body is larger than any route takes: see /api/docs");
    // No other sender's request may follow on a connection that the runtime might hang up.
    const headers = body.length > SMALL_BODY_BYTES ? { connection: "close" } : undefined;
    await forward(request, (target) =>
      proxy.web(request, response, { target, headers, buffer: Readable.from([body]) }),
    );
    // The runtime does not say why it failed.
    if (response.statusCode === 503) await disk.isWritable();
  }

  const server = createServer({
    keepAliveTimeout: KEEP_FOR_SENDER_MS,
    maxHeaderSize: MAX_HEADER_BYTES,
    // Some clients offer HTTP/2 this way, and expect a plain reply.
    shouldUpgradeCallback: ({ headers }) => headers.upgrade?.toLowerCase() === "websocket",
  });
  // Without this option, which Node's types leave out, a client that half-closes its connection, as `nc -N` does, gets
  // no reply.
  Object.assign(server, { httpAllowHalfOpen: true });
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    sockets.add(socket.once("close", () => sockets.delete(socket)));
  });
  server.on("request", (request, response) => {
    dropOrigin(request);
    answer(request, response).catch(() =>
      refuse(response, "unavailable", "The service could not answer. Try again shortly"),
    );
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    dropOrigin(request);
    if (isMiniflaresOwn(request)) return void socket.destroy();
    // A refused upgrade rejects too. By then the proxy has passed the refusal on, or closed the socket.
    forward(request, (target) => proxyUpgrade(target, request, socket, head, { xfwd: false })).catch(
      () => {},
    );
  });

  return {
    url: await listen(server, port, host),
    async stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
      agent.destroy();
      await once(server, "close");
    },
  };
}
