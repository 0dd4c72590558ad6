import { html } from "hono/html";
import { codeBlock, inline, type Markup, paragraphs } from "./markup.ts";
import { renderType, type Schema } from "./schema.ts";

type Content = Record<
  string,
  { schema: Schema; example?: unknown; examples?: Record<string, { value: unknown }> }
>;

/** As much of an OpenAPI operation as the page shows, with its method and path. */
export interface Route {
  method: string;
  path: string;
  operationId: string;
  summary: string;
  description?: string;
  security?: object[];
  parameters?: { name: string; description?: string }[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; headers?: object; content?: Content }>;
}

function signature({ method, path }: Route): Markup {
  return html`<code class="route"><b>${method.toUpperCase()}</b> ${path}</code>`;
}

export function renderRouteLink(route: Route): Markup {
  return html`<li><a href="#${route.operationId}">${signature(route)} <span>${route.summary}</span></a></li>`;
}

function renderBody(content: Content): Markup[] {
  return Object.values(content).map(({ schema, examples = {} }) => {
    const figures = Object.entries(examples).map(
      ([name, { value }]) =>
        html`<figure><figcaption>${name}</figcaption>${codeBlock(JSON.stringify(value))}</figure>`,
    );
    return html`<h4>Body</h4>${renderType(schema)}${figures}`;
  });
}

function renderReply([status, { description, headers, content = {} }]: [
  string,
  Route["responses"][string],
]): Markup {
  const examples = Object.entries(content).map(([type, { schema, example }]) => {
    if (example === undefined) return "";
    const text = JSON.stringify(example, null, 2);
    return html`<details><summary>Example as ${type}</summary>
      ${schema.$ref && html`<p>A ${renderType(schema)}</p>`}${codeBlock(text)}</details>`;
  });
  const named = headers && html`<p>With ${Object.keys(headers).join(" and ")}</p>`;
  return html`<dt>${status}</dt><dd>${inline(description)}${named}${examples}</dd>`;
}

export function renderRoute(route: Route): Markup {
  const { operationId, summary, description, security, parameters, requestBody, responses } = route;
  return html`<article id="${operationId}">
    <h3>${summary}</h3>
    ${signature(route)}
    ${paragraphs(description)}
    ${security && paragraphs("Needs a seat's token, as `Authorization: Bearer TOKEN`.")}
    ${parameters?.map((parameter) => html`<p><code>${parameter.name}</code>: ${inline(parameter.description)}</p>`)}
    ${requestBody && renderBody(requestBody.content)}
    <h4>Replies</h4>
    <dl class="replies">${Object.entries(responses).map(renderReply)}</dl>
  </article>`;
}
