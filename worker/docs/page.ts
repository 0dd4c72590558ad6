import { html, raw } from "hono/html";
import { PROBLEM_STATUS, type ProblemCode } from "../../shared/api/problem.ts";
import type { OpenApiDocument } from "./document.ts";
import { codeBlock, type Markup, paragraphs } from "./markup.ts";
import { type Route, renderRoute, renderRouteLink } from "./operation.ts";
import { renderSchema, type Schema } from "./schema.ts";
import { STYLE } from "./style.ts";

/** Stands for the site's address, which only a request tells. */
export const ORIGIN_MARK = "{{origin}}";

const QUICK_START = `API=${ORIGIN_MARK}/api/v1

# Start a game, and keep its id
ID=$(curl -s $API/games \\
  -d '{"game":"in-and-out"}' |
  jq -r .id)

# Guess a letter, and see the board
curl -s $API/games/$ID/moves \\
  -H 'Accept: text/plain' \\
  -d '{"moves":[{"letter":"e"}]}'`;

function renderErrors(problem: Schema | undefined): Markup[] {
  return Object.entries(problem?.properties?.code?.["x-enum-descriptions"] ?? {}).map(
    ([code, cause]) =>
      html`<dt>${PROBLEM_STATUS[code as ProblemCode]} <code>${code}</code></dt><dd>${cause}</dd>`,
  );
}

export function renderPage({ info, paths = {}, components }: OpenApiDocument): Markup {
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]): Route => ({ method, path, ...operation })),
  );
  const schemas = (components?.schemas ?? {}) as Record<string, Schema>;
  const byName = Object.entries(schemas).sort(([one], [other]) => (one < other ? -1 : 1));
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${info.title}</title>
  <link rel="icon" href="/icon.svg">
  ${raw(`<style>${STYLE}</style>`)}
</head>
<body>
  <header>
    <h1>${info.title}</h1>
    <nav>
      <a href="#routes">Routes</a> <a href="#errors">Errors</a> <a href="#schemas">Schemas</a>
      <a href="/api/v1/openapi.json">OpenAPI</a> <a href="/">Play</a>
    </nav>
  </header>
  <main>
    <h2>Make a first move</h2>
    <div id="quick-start">${codeBlock(QUICK_START)}</div>
    ${paragraphs(info.description)}
    <h2 id="routes">Routes</h2>
    <ul>${routes.map(renderRouteLink)}</ul>
    ${routes.map(renderRoute)}
    <h2 id="errors">Errors</h2>
    <p>Every error is a <a href="#Problem">Problem</a>, sent as <code>application/problem+json</code>.</p>
    <article><dl>${renderErrors(schemas.Problem)}</dl></article>
    <h2 id="schemas">Schemas</h2>
    ${byName.map(renderSchema)}
  </main>
</body>
</html>`;
}
