import { html, raw } from "hono/html";
import { API_ROOT } from "../../shared/api/operations.ts";
import { PROBLEM_STATUS, type ProblemCode } from "../../shared/api/problem.ts";
import { MCP_PATH } from "../mcp/routes.ts";
import type { OpenApiDocument } from "./document.ts";
import { firstGame } from "./first-game.ts";
import { codeBlock, type Markup, paragraphs } from "./markup.ts";
import { type Route, renderRoute, renderRouteLink } from "./operation.ts";
import { RULES } from "./rules.ts";
import { renderSchema, type Schema } from "./schema.ts";
import { STYLE } from "./style.ts";
import { groupBySubject, type Subject } from "./subjects.ts";

/** A placeholder for the site's origin. The page is rendered once, and each request fills this in. */
export const ORIGIN_MARK = "{{origin}}";

function renderRules([title, text]: (typeof RULES)[number]): Markup {
  return html`<article><h3>${title}</h3>${text.map(paragraphs)}</article>`;
}

function renderSubject({ id, title, routes }: Subject): Markup {
  return html`<h2 id="${id}">${title}</h2>
    <ul>${routes.map(renderRouteLink)}</ul>
    ${routes.map(renderRoute)}`;
}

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
  const subjects = groupBySubject(routes);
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
      <a href="#rules">Rules</a> <a href="#routes">Routes</a> <a href="#errors">Errors</a> <a href="#schemas">Schemas</a>
      <a href="${API_ROOT}/openapi.json">OpenAPI</a> <a href="/">Play</a>
    </nav>
  </header>
  <main>
    <h2>A first game</h2>
    <div id="quick-start">${codeBlock(firstGame(ORIGIN_MARK))}</div>
    <p>A language model can play from <a href="/llms.txt">llms.txt</a>, or through the MCP server at
      <code>${ORIGIN_MARK}${MCP_PATH}</code>.</p>
    <h2 id="rules">Rules</h2>
    ${RULES.map(renderRules)}
    <h2 id="routes">Routes</h2>
    ${paragraphs(info.description)}
    <nav aria-label="Subjects">${subjects.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav>
    ${subjects.map(renderSubject)}
    <h2 id="errors">Errors</h2>
    <p>Every error is a <a href="#Problem">Problem</a>, sent as <code>application/problem+json</code>.</p>
    <article><dl>${renderErrors(schemas.Problem)}</dl></article>
    <h2 id="schemas">Schemas</h2>
    ${byName.map(renderSchema)}
  </main>
</body>
</html>`;
}
