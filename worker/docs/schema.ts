import { html } from "hono/html";
import { inline, type Markup, paragraphs } from "./markup.ts";

/** As much of JSON Schema as the page shows. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  "x-enum-descriptions"?: Record<string, string>;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
}

function separated(parts: Markup[], separator: string): Markup {
  return html`${parts.map((part, index) => html`${index > 0 && separator}${part}`)}`;
}

export function renderType(schema: Schema): Markup {
  const name = schema.$ref?.split("/").at(-1);
  if (name) return html`<a href="#${name}">${name}</a>`;
  if (schema.anyOf) return separated(schema.anyOf.map(renderType), " or ");
  if (schema.enum)
    return separated(
      schema.enum.map((value) => html`<code>${value}</code>`),
      ", ",
    );
  if (schema.items) return html`list of ${renderType(schema.items)}`;
  if (schema.properties) return renderFields(schema);
  if (typeof schema.additionalProperties === "object")
    return html`map of ${renderType(schema.additionalProperties)}`;
  return html`${[schema.type ?? "anything"].flat().join(" or ")}`;
}

function renderFields({ properties = {}, required = [] }: Schema): Markup {
  const fields = Object.entries(properties).map(
    ([
      name,
      field,
    ]) => html`<dt><code>${name}</code>${!required.includes(name) && html` <small>optional</small>`}</dt>
      <dd>${renderType(field)}${field.description && html`<p>${inline(field.description)}</p>`}</dd>`,
  );
  return html`<dl>${fields}</dl>`;
}

export function renderSchema([name, schema]: [string, Schema]): Markup {
  return html`<article id="${name}"><h3>${name}</h3>${paragraphs(schema.description)}${renderType(schema)}</article>`;
}
