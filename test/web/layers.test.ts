import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, posix } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.ts";

const BIOME = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");

/** From the top down. Folders side by side may import one another. */
const LAYERS = [
  ["shell"],
  ["features/one"],
  ["play"],
  ["boards/jumble"],
  ["widgets"],
  ["session"],
  ["navigation"],
  ["sync"],
  ["storage"],
  ["browser", "ui", "text"],
];

const FORMS = {
  value: (path) => `import { value } from "${path}";\nexport const copy = value;\n`,
  type: (path) => `import type { Shape } from "${path}";\nexport type Copy = Shape;\n`,
  "re-export": (path) => `export { value } from "${path}";\n`,
  dynamic: (path) => `export const later = () => import("${path}");\n`,
};
const TARGET = "export const value = 1;\nexport type Shape = number;\n";

/** Gives each error as its file and its rule. */
function lint(files) {
  const folder = temporaryFolder();
  const config = { ...JSON.parse(readFileSync("biome.json", "utf8")), vcs: { enabled: false } };
  for (const [path, text] of Object.entries({
    ...files,
    "biome.json": JSON.stringify(config),
    "package.json": "{}",
  })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const command = [BIOME, "lint", "--reporter=json", "--max-diagnostics=none", "web"];
  const { stdout } = spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8" });
  return JSON.parse(stdout)
    .diagnostics.filter(({ severity }) => severity === "error")
    .map(({ location, category }) => `${location.path.replaceAll("\\", "/")} ${category.split("/").at(-1)}`);
}

test("Biome refuses an upward import, one between features and a circle, types included, and no other", () => {
  const files = {};
  const refused = [];
  function addImports(from, to, isAllowed) {
    files[`web/${to}/target.ts`] = TARGET;
    for (const [form, write] of Object.entries(FORMS)) {
      const file = `web/${from}/${form}-of-${to.replace("/", "-")}.ts`;
      files[file] = write(`${posix.relative(from, to) || "."}/target.ts`);
      if (!isAllowed) refused.push(`${file} noRestrictedImports`);
    }
  }
  const folders = LAYERS.flatMap((names, depth) => names.map((name) => ({ name, depth })));
  for (const from of folders)
    for (const to of folders) addImports(from.name, to.name, to.depth >= from.depth);
  addImports("features/one", "features/other", false);

  for (const form of ["value", "type"]) {
    for (const step of [0, 1, 2]) {
      const file = `web/session/${form}-circle-${step}.ts`;
      const own = form === "value" ? "const value = other" : "type Shape = Other[]";
      const taken = form === "value" ? "{ value as other }" : "type { Shape as Other }";
      files[file] = `import ${taken} from "./${form}-circle-${(step + 1) % 3}.ts";\nexport ${own};\n`;
      refused.push(`${file} noImportCycles`);
    }
  }
  expect(lint(files).sort()).toEqual(refused.sort());
});

test("no feature has a folder inside it, from which the rule could not tell another feature from a layer", () => {
  const entries = readdirSync("web/features", { recursive: true, withFileTypes: true });
  const parents = entries.filter((entry) => entry.isDirectory()).map(({ parentPath }) => parentPath);
  expect(new Set(parents)).toEqual(new Set(["web/features"]));
});
