// Someone else's website, on a second origin.
import { once } from "node:events";
import { createServer } from "node:http";
import { embedSnippet } from "../../web/navigation/embedding.ts";

export const SANDBOX = 'sandbox="allow-scripts allow-same-origin"';

/** The snippet as a site's owner pastes it. It loads at once, so that one out of sight is tested too. */
export const snippet = (url, attributes = "") =>
  embedSnippet(url, "A puzzle").replace('loading="lazy"', attributes);

export async function startHost() {
  const pages = [];
  const server = createServer((request, response) => {
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(pages[request.url.slice(1)]);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    /** Gives the address of a page with that body, which notes each message in `heard`. */
    publish(body) {
      const script = 'heard = []; addEventListener("message", ({ data }) => heard.push(data))';
      const page = `<!doctype html><meta name="viewport" content="width=device-width"><script>${script}</script>
        <body style="margin:0">${body}`;
      // Another name makes it another site, whose frames a browser treats as third parties.
      return `http://localhost:${server.address().port}/${pages.push(page) - 1}`;
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
