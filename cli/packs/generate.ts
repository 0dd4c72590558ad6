import { writeFileSync } from "node:fs";
import { packModules } from "./packs.ts";

for (const [name, source] of Object.entries(await packModules())) {
  writeFileSync(new URL(`../../shared/packs/${name}`, import.meta.url), source);
  console.log(`Wrote shared/packs/${name}`);
}
