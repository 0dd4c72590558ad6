import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A proxy that adds that round-trip time. Unlike a browser's own throttling, it also delays WebSockets. */
export async function slowLink(site, roundTripMs) {
  const open = new Set();
  let isCut = false;
  const server = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(new URL(site.url).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const later = (pass) => setTimeout(pass, roundTripMs / 2);
      open.add(from);
      from.on("data", (data) => later(() => to.write(data)));
      from.on("error", () => {});
      from.on("close", () => open.delete(from) && later(() => to.end()));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    isCut = true;
    for (const socket of open) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    cut,
    mend: () => (isCut = false),
    [Symbol.dispose]() {
      cut();
      server.close();
    },
  };
}
