import { readFileSync } from "node:fs";

export const sampleText = (name) => readFileSync(new URL(`v1/${name}`, import.meta.url), "utf8").trim();
export const sampleJson = (name) => JSON.parse(sampleText(name));
export const sampleFragment = (name) => sampleText(name).split("#")[1];
