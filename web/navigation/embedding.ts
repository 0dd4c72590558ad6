import type { Language } from "../../shared/words/alphabets.ts";

/** The frame's height in pixels. Every game fits it at any width from 320 to 900. */
export const EMBED_HEIGHT = 640;

/** An option that is undefined follows the reader's browser. */
export interface EmbedLook {
  theme: "light" | "dark" | undefined;
  lang: Language | undefined;
}

/** Turns an address of the app into that of the embed which shows the same puzzle or list. */
export function embedPath(path: string, look: EmbedLook): string {
  const query = new URLSearchParams(Object.entries(look).filter(([, value]) => value)).toString();
  return `/embed${path.replace(/#|$/, (hash) => (query && `?${query}`) + hash)}`;
}

function escaped(attribute: string): string {
  return attribute.replace(/[&"<>\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Returns the HTML that a site pastes to show that embed. */
export function embedSnippet(url: string, title: string): string {
  return `<iframe src="${escaped(url)}" title="${escaped(title)}" width="100%" height="${EMBED_HEIGHT}" style="border:0;max-width:900px" loading="lazy"></iframe>`;
}
