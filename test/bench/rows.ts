// How many everyday phrases get a riddle's rows, and how long that takes in Chromium at a 4x slowdown.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { LAUNCH_OPTIONS } from "../browser/chromium.ts";
import { machine, median, ms, percentile } from "./figures.ts";
import { phrasesIn } from "./phrases.ts";

async function bundle(path, name) {
  const entry = fileURLToPath(new URL(path, import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry, name, formats: ["iife"] } },
  });
  return output[0].code;
}

/** Runs in the page. */
async function makeAll({ language, phrases }) {
  const words = await window.maker.loadRowWords(language);
  return phrases.map((answer) => {
    const random = window.random.seededRandom(answer);
    const began = performance.now();
    const { reason } = window.maker.makeRiddle({ question: "?", answer, language }, words, { random });
    return { answer, reason, time: performance.now() - began };
  });
}

const scripts = [
  await bundle("../../shared/games/riddle/maker.ts", "maker"),
  await bundle("../../shared/random.ts", "random"),
];
const browser = await chromium.launch(LAUNCH_OPTIONS);
const table = {};
for (const language of LANGUAGES) {
  const page = await browser.newPage();
  for (const content of scripts) await page.addScriptTag({ content });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const made = await page.evaluate(makeAll, { language, phrases: phrasesIn(language) });
  await page.close();
  const failed = made.filter(({ reason }) => reason);
  for (const { answer, reason } of failed) console.log(`${answer}: ${JSON.stringify(reason)}`);
  const times = made.map(({ time }) => time);
  table[language] = {
    "Get rows": `${(100 - (100 * failed.length) / made.length).toFixed(1)}%`,
    First: ms(times[0]),
    Median: ms(median(times)),
    p95: ms(percentile(times, 0.95)),
    Worst: ms(Math.max(...times)),
  };
}
await browser.close();
console.log(machine());
console.table(table);
