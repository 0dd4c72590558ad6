import { html } from "hono/html";

/** HTML in which every interpolated text has been escaped. */
export type Markup = ReturnType<typeof html>;

/** All the Markdown that the document uses within a paragraph: `code`. */
export function inline(text = ""): Markup {
  return html`${text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part))}`;
}

export function paragraphs(text: string | undefined): Markup {
  return html`${text?.split("\n\n").map((paragraph) => html`<p>${inline(paragraph)}</p>`)}`;
}

export function codeBlock(text: string): Markup {
  return html`<pre><code>${text}</code></pre>`;
}
