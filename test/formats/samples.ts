import { readFileSync } from "node:fs";

export const sampleText = (name, release = 1) =>
  readFileSync(new URL(`v${release}/${name}`, import.meta.url), "utf8").trim();
export const sampleJson = (name, release = 1) => JSON.parse(sampleText(name, release));
export const sampleFragment = (name, release = 1) => sampleText(name, release).split("#")[1];

/** All that a browser held: its `database` and its `localStorage`. */
export const sampleProfile = (name) =>
  JSON.parse(readFileSync(new URL(`profiles/${name}.json`, import.meta.url), "utf8"));
