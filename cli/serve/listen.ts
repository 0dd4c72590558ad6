import { once } from "node:events";
import { type AddressInfo, isIPv6, type Server } from "node:net";
import { quote } from "../../shared/api/quote.ts";

export const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** Gives the origin at which this computer reaches the server. */
export async function listen(server: Server, port: number, host: string): Promise<string> {
  try {
    // Node might take `localhost` as ::1 alone, and leave out those who ask for 127.0.0.1.
    await once(server.listen(port, host === "localhost" ? "127.0.0.1" : host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new Error(`Port ${port} is in use: choose another with --port`);
    if (code === "EACCES") throw new Error(`This user may not use port ${port}: choose another with --port`);
    throw new Error(`--host ${quote(host)} is not an address of this computer (${code})`);
  }
  const name = EVERY_ADDRESS.includes(host) ? "127.0.0.1" : host;
  return new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}`)
    .origin;
}
