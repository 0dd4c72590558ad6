import { exports } from "cloudflare:workers";
import { expect } from "vitest";

export const upgradeAt = (path) =>
  exports.default.fetch(`http://localhost/api/v1${path}`, { headers: { upgrade: "websocket" } });

/** An open socket whose greeting has come. `drain` gives what has been sent since it was last called. */
export async function listenTo({ webSocket }, greeting) {
  const texts = [];
  let ponged = () => {};
  webSocket.addEventListener("message", ({ data }) => {
    if (data === "pong") ponged();
    else texts.push(data);
  });
  const closed = new Promise((resolve) => webSocket.addEventListener("close", ({ code }) => resolve(code)));
  webSocket.accept();
  async function drain() {
    await new Promise((resolve) => {
      ponged = resolve;
      webSocket.send("ping");
    });
    return texts.splice(0);
  }
  expect(await drain()).toEqual([greeting]);
  return { webSocket, drain, closed };
}
