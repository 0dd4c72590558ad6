import { applyTranslation } from "./catalogue.ts";
import type { Part } from "./downloads.ts";
import { LOCALE } from "./format.ts";
import { downloads } from "./on-demand.ts";

/** Brings in that part of the interface's translation. If it cannot be had, the app goes on in English. */
export async function translate(part: Part): Promise<void> {
  if (LOCALE !== "en")
    await downloads()
      .then(({ loadTranslation }) => loadTranslation(LOCALE, part))
      .then(applyTranslation, () => {});
}
