import { isSeparator } from "./separators.ts";

export function lettersOf(word: string): string {
  return [...word].filter((character) => !isSeparator(character)).join("");
}

/** Sets letters, in order, between the separators of a board. */
export function spacedLike(places: readonly (string | null)[], letters: string): string {
  const left = [...letters];
  return places.map((place) => (isSeparator(place) ? place : left.shift())).join("");
}

/** Gives each separator its plain form, whatever a keyboard or a word processor made of it. */
export function straighten(typed: string): string {
  return typed
    .replace(/[\p{Zs}\t]+/gu, " ")
    .replace(/[\u2010-\u2015\u2212\ufe63\uff0d]/g, "-")
    .replace(/[`´‘’‛′\u02b9\u02bb\u02bc\uff07]/g, "'");
}
